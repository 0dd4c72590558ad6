const FNV_OFFSET = 0x6c62272e07bb014262b821756295c58dn;
const FNV_PRIME = 2n ** 88n + 0x13bn;

/** FNV-1a over UTF-16 code units. `crypto.subtle` is no option: it is async, and absent over plain HTTP. */
export function fnv128(text: string): string {
  let hash = FNV_OFFSET;
  for (const unit of text.split(""))
    hash = BigInt.asUintN(128, (hash ^ BigInt(unit.charCodeAt(0))) * FNV_PRIME);
  return hash.toString(16).padStart(32, "0");
}
