export function readBrands(): unknown {
  return (navigator as { userAgentData?: { brands: unknown } }).userAgentData?.brands ?? [];
}
