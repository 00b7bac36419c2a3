/** A row with one term, from texts in which it stands in square brackets. */
export function marked(bracketed) {
  const [texts, mark] = [{}, {}];
  for (const [language, text] of Object.entries(bracketed)) {
    const characters = Array.from(text);
    texts[language] = text.replaceAll(/[[\]]/g, '');
    if (characters.includes('[')) mark[language] = [characters.indexOf('['), characters.indexOf(']') - 1];
  }
  return { texts, terms: [mark] };
}
