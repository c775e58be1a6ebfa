/** Computes on the first call only. A refusal is kept too, since it can take as long as a result. */
export function lazy<T>(compute: () => T): () => T {
  let recall: (() => T) | undefined;
  return () => {
    if (recall) return recall();
    try {
      const value = compute();
      recall = () => value;
    } catch (error) {
      recall = () => {
        throw error;
      };
    }
    return recall();
  };
}
