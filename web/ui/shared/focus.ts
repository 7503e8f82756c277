/** Moves the keyboard's focus to an element that the next render shows. */
export function focusOn(id: string): void {
  requestAnimationFrame(() => document.getElementById(id)?.focus());
}
