import { Transform, type Readable } from 'node:stream';
import type { FastifyRequest } from 'fastify';
import { Refusal } from '../common/refusal.js';
import { Allowance } from '../limits/allowance.js';
import { clientOf } from '../services/caller.js';

/** Heap for parsed bodies. One client may hold the largest legal one, but not two. */
const BYTES = { each: 100 * 2 ** 20, all: 200 * 2 ** 20 };
const UNCOUNTED_BYTES = 2 ** 18;

/** Keeps many large requests, each of them legal, from filling the heap together. */
export class BodyAllowance {
  private readonly heap = new Allowance('bytes of request bodies', BYTES);
  private readonly giveBacks = new WeakMap<FastifyRequest, () => void>();
  private readonly drains = new WeakMap<FastifyRequest, () => void>();

  /** Holds room for a body as it arrives, since an upload may stall for minutes. */
  watch(request: FastifyRequest, body: Readable): Readable {
    const { 'content-length': length = 0, 'transfer-encoding': isChunked } = request.headers;
    if (!isChunked && 2 * Number(length) <= UNCOUNTED_BYTES) return body;
    let received = 0;
    const counted = new Transform({
      transform: (chunk: Buffer, _encoding, done) => {
        try {
          this.hold(request, (received += chunk.length), 0);
          done(null, chunk);
        } catch (error) {
          done(error as Error);
        }
      },
    });
    // The rest of a refused body is read and dropped, so that its client gets the answer.
    const drain = (): void => void body.unpipe(counted).resume();
    this.drains.set(request, drain);
    counted.on('error', drain);
    body.on('error', (error) => counted.destroy(error));
    return body.pipe(counted);
  }

  /** Before a body is parsed. It replaces what the request held. */
  hold(request: FastifyRequest, bodyBytes: number, values: number): void {
    // A string may take two bytes for each of its own, and a value is copied as it is coerced.
    const bytes = 2 * bodyBytes + 32 * values;
    if (bytes <= UNCOUNTED_BYTES) return;
    this.free(request);
    const client = clientOf(request.caller);
    if (!this.heap.hasRoom(client, bytes)) {
      throw new Refusal(
        'UNAVAILABLE',
        'The server is busy with other large requests; try again in a moment.',
      );
    }
    this.giveBacks.set(request, this.heap.take(client, bytes));
  }

  /** When the reply is ready, and not when the client hangs up: the body is in use until then. */
  release(request: FastifyRequest): void {
    this.drains.get(request)?.();
    this.free(request);
  }

  private free(request: FastifyRequest): void {
    this.giveBacks.get(request)?.();
    this.giveBacks.delete(request);
  }
}
