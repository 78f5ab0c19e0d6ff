/** What had the focus has gone with the last screen. This tells a screen reader where it now is. */
export function focusMain(): void {
  const main = document.querySelector('main');
  main?.setAttribute('tabindex', '-1');
  if (document.activeElement === document.body) main?.focus({ preventScroll: true });
}
