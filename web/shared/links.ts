/** What ends a sentence or closes a bracket or quotation, as typed or as a browser escapes it. */
const sentenceEnd = /(?:[.,;:!?)\]}>"'*]|%(?:2[0279CE]|3E|5D|7D|C2%BB|E2%80%(?:99|9D|A6)|E3%80%82))+(?=#|$)/gi;

/** Chat programs often take the sentence's last marks into a link. No link of ours ends in one. */
export function cleanLink(link: string): URL {
  return new URL(link.replace(sentenceEnd, ""));
}

/** What this page's address asks for, before and after the #. */
export function linkParameters(): URLSearchParams {
  const { search, hash } = cleanLink(location.href);
  // A link may have been typed in capitals.
  const given = [...new URLSearchParams(`${search}&${hash.slice(1)}`)];
  return new URLSearchParams(given.map(([name, value]) => [name.toLowerCase(), value]));
}
