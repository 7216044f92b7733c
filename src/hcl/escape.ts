/** Keeps `${` and `%{` in a string from starting a template. */
export const escapeTemplates = (text: string) => text.replace(/([$%])\{/g, '$1$1{');
