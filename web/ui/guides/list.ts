/** Each page of docs/guides, with its name in the menu. */
export const guides = {
  visitor: "Visitors",
  instructor: "Instructors",
  researcher: "Researchers",
  tutorial: "Tutorial with R",
};

export type Guide = keyof typeof guides;

export const guideUrl = (name: Guide = "visitor"): string => `#/guides?page=${name}`;
