import { useEffect, useState } from "preact/hooks";

/**
 * The value as it was at the last paint. A move is drawn in two frames: first its verdict, which is cheap,
 * and then all that follows from it, which on a slow phone would hold the verdict up.
 */
export function useSettled<Value>(value: Value): Value {
  const [settled, setSettled] = useState({ value });
  useEffect(() => {
    if (value !== settled.value) setSettled({ value });
  }, [value, settled]);
  return settled.value;
}
