import type { FastifyRequest } from 'fastify';
import { clientOf } from '../services/caller.js';
import { Refusal } from '../common/refusal.js';

/** Heap for parsed bodies. One client may hold the largest legal one, but not two. */
const TOTAL_BYTES = 200 * 2 ** 20;
const BYTES_PER_CLIENT = 100 * 2 ** 20;
const UNCOUNTED_BYTES = 2 ** 18;

/** Keeps many large requests, each of them legal, from filling the heap together. */
export class BodyAllowance {
  private total = 0;
  private readonly byClient = new Map<string, number>();
  private readonly byRequest = new WeakMap<FastifyRequest, number>();

  /** Before a body is parsed. */
  hold(request: FastifyRequest, bodyBytes: number, values: number): void {
    // A string may take two bytes for each of its own, and a value is copied as it is coerced.
    const bytes = 2 * bodyBytes + 32 * values;
    if (bytes <= UNCOUNTED_BYTES) return;
    const client = clientOf(request.caller);
    const held = this.byClient.get(client) ?? 0;
    if (held + bytes > BYTES_PER_CLIENT || this.total + bytes > TOTAL_BYTES) {
      throw new Refusal(
        'UNAVAILABLE',
        'The server is busy with other large requests; try again in a moment.',
      );
    }
    this.total += bytes;
    this.byClient.set(client, held + bytes);
    this.byRequest.set(request, bytes);
  }

  /** When the reply is ready, and not when the client hangs up: the work goes on until then. */
  release(request: FastifyRequest): void {
    const bytes = this.byRequest.get(request);
    if (bytes === undefined) return;
    this.byRequest.delete(request);
    this.total -= bytes;
    const client = clientOf(request.caller);
    const held = this.byClient.get(client)! - bytes;
    if (held > 0) this.byClient.set(client, held);
    else this.byClient.delete(client);
  }
}
