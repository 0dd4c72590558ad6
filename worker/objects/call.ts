const MAX_ATTEMPTS = 3;
const FIRST_PAUSE_MS = 50;

/**
 * Calls a Durable Object. The runtime itself retries a call that never arrived; one that failed later
 * may have applied, so only an idempotent call is tried again. What is thrown from here becomes a 503.
 */
export async function callObject<Stub, Pending extends Promise<unknown>>(
  namespace: { getByName(name: string): Stub },
  name: string,
  { idempotent }: { idempotent: boolean },
  call: (stub: Stub) => Pending,
): Promise<Awaited<Pending>> {
  for (let attempt = 1; ; attempt++) {
    try {
      // A new stub each time, since an error can leave one broken for good.
      return await call(namespace.getByName(name));
    } catch (error) {
      const { retryable, overloaded } = Object(error) as { retryable?: boolean; overloaded?: boolean };
      if (!idempotent || !retryable || overloaded || attempt === MAX_ATTEMPTS) throw error;
      await scheduler.wait(FIRST_PAUSE_MS * 2 ** (attempt - 1) * (1 + Math.random()));
    }
  }
}
