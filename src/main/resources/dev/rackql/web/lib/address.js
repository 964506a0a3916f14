// The address holds the search and the lexicon, and its hash names the view.

/** @returns {Partial<Record<string, string>>} */
export const address = () => Object.fromEntries(new URLSearchParams(location.search));

/**
 * Returns whether the address is now another.
 * @param {Partial<Record<string, string>>} fields
 * @param {boolean} isNew whether Back should return to the address as it is now
 */
export function changeAddress(fields, isNew) {
  const search = `?${new URLSearchParams(Object.entries(fields).map(([name, value]) => [name, value ?? ""]))}`;
  if (search === location.search) return false;
  history[isNew ? "pushState" : "replaceState"](null, "", search + location.hash);
  return true;
}
