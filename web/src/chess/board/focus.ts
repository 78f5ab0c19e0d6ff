export function focusBoard(): void {
  document.querySelector<HTMLElement>('[role=gridcell][tabindex="0"]')?.focus({ preventScroll: true });
}

/** After a button that vanishes was pressed from the keyboard, gives the focus to the board, where play goes on. */
export function refocusBoard(event: UIEvent): void {
  if (event.detail === 0) focusBoard();
}
