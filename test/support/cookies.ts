import { clientFor } from './client.js';

/** What a browser sends from the server's own pages, and from another site's. */
const OWN_PAGE = { 'sec-fetch-site': 'same-origin' };
export const OTHER_SITE = { 'sec-fetch-site': 'cross-site', origin: 'https://other.example.org' };

const SIGN_IN = 'mutation ($input: SignInInput!) { signIn(input: $input) { user { id } } }';

export const postSignIn = (url, input, headers = OWN_PAGE) =>
  clientFor(url, undefined, headers).post({ query: SIGN_IN, variables: { input } });

/** Signs in, and gives a client that sends the session's cookie from the server's own pages. */
export async function startSession(url, input) {
  const response = await postSignIn(url, input);
  const { data, errors } = await response.json();
  if (errors) throw new Error(errors[0].message);
  const [cookie] = response.headers.getSetCookie()[0].split(';');
  const from = (headers) => clientFor(url, undefined, { ...headers, cookie });
  return { ...from(OWN_PAGE), from, cookie, id: data.signIn.user.id };
}

export const tokenOfLink = (url) => new URL(url).hash.slice(1);

export const viewerOf = async (client) =>
  (await client.data('{ viewer { name } }')).viewer?.name ?? null;
