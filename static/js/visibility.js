// Older Safari has no `checkVisibility`.
export function isShown(element) {
  const folded = element.closest("details:not([open]) > :not(summary)");
  return !folded && element.getClientRects().length > 0;
}
