// Clues and notes, as they are typed.

/** As the server stores a clue, so that one's own lost save is recognised. @param {string} text */
export const tidy = (text) => text.normalize().trim().replace(/\s+/g, " ");
