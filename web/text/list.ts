/** The parts of a cell or an option such as "bird | nest". */
export const listOf = (text = ""): string[] => text.split("|").flatMap((part) => part.trim() || []);
