/**
 * Undoes what word processors, phones and PDFs do to text: odd spaces and dashes, wide digits, ligatures, invisible marks.
 * It leaves superscripts, or a footnote's mark would turn "2d6²" into "2d62".
 * @example
 * tidy("2d6 − 1"); // => "2d6 - 1"
 * @see [Forms](../../../docs/ui.md#forms)
 */
export function tidy(text: string): string {
  return text
    .replace(/[\ufb00-\ufb06\uff01-\uff5e]/g, (letter) => letter.normalize("NFKC"))
    .replace(/\p{Cf}/gu, "")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/\s+/g, " ")
    .trim();
}
