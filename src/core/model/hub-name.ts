export interface HubName {
  /** `owner/name` */
  readonly repository: string;
  /** A branch, tag or commit. */
  readonly revision: string;
}

const PART = String.raw`\w[\w.-]*`;
const NAME = new RegExp(`^(${PART}/${PART})(?:@(${PART}))?$`);
const PAGE = new RegExp(`^https?://[^/]+/(${PART}/${PART})(?:/(?:tree|blob|resolve)/(${PART}))?(?:[/?#].*)?$`);

/** From `owner/name`, `owner/name@revision` or the address of a model's page. */
export function parseHubName(text: string): HubName | undefined {
  const match = NAME.exec(text.trim()) ?? PAGE.exec(text.trim());
  return match ? { repository: match[1], revision: match[2] ?? 'main' } : undefined;
}

export function formatHubName({ repository, revision }: HubName): string {
  return revision === 'main' ? repository : `${repository}@${revision}`;
}
