// Downloads for the page and the terminal. The first thing stored is a plan with the commit and each file's size, so
// a download that is resumed, however much later, fetches the rest of the same files.
import * as v from 'valibot';
import type { JobControl } from '../../core/contract.ts';
import { sha256 } from '../../core/digest.ts';
import { UserError } from '../../core/errors.ts';
import type {
  DownloadFolder,
  DownloadRequest,
  Downloads,
  ImportProgress,
  UnfinishedDownload,
} from '../../core/model/contract.ts';
import { encodeJson } from '../../core/model/folder.ts';
import { formatHubName, type HubName, parseHubName } from '../../core/model/hub-name.ts';
import { checkModelSize } from '../../core/model/zip.ts';
import { fetchFile, Interrupted, type Listing, listingSchema, listRevision } from './hub.ts';
import { type Imported, importModel } from './import.ts';
import { smallFilesOf, weightFileOf } from './source.ts';

const PLAN_FILE = 'plan.json';
/** The waits before each further try that follows one which brought nothing. */
const RETRY_MS = [250, 1000];
const REPORT_MS = 100;

const languages = v.optional(v.array(v.string()));
const planSchema = v.object({
  ...listingSchema.entries,
  /** The user's answer, so that she is not asked again. */
  languages: v.optional(v.object({ sources: languages, targets: languages })),
});

type Plan = Listing & Pick<DownloadRequest, 'languages'>;
type RemoteFile = Listing['siblings'][number];

/** A plan that was cut short is no plan. */
async function readPlan(folder: DownloadFolder): Promise<Plan | undefined> {
  const text = new TextDecoder().decode(await folder.read(PLAN_FILE));
  const plan = v.safeParse(v.pipe(v.string(), v.parseJson(), planSchema), text);
  return plan.success ? plan.output : undefined;
}

async function writePlan(folder: DownloadFolder, plan: Plan): Promise<Plan> {
  await folder.discard();
  const file = await folder.open(PLAN_FILE);
  await file.write(encodeJson(plan), 0).finally(() => file.close());
  return plan;
}

async function measure(folder: DownloadFolder, { siblings }: Plan): Promise<{ done: number; total: number }> {
  const paths = siblings.map((file) => file.rfilename);
  const wanted = [...smallFilesOf(paths), weightFileOf(paths)];
  const count = { done: 0, total: 0 };
  for (const { rfilename, size } of siblings.filter((file) => wanted.includes(file.rfilename))) {
    count.done += await folder.size(rfilename);
    count.total += size;
  }
  return count;
}

class Transfer {
  private lastReport = 0;

  constructor(
    private readonly hub: string,
    private readonly pinned: HubName,
    private readonly folder: DownloadFolder,
    private readonly count: { done: number; readonly total: number },
    private readonly control: JobControl<ImportProgress>,
  ) {}

  async read(file: RemoteFile): Promise<Uint8Array> {
    const { rfilename: name, size, lfs } = file;
    checkModelSize(name, size);
    for (let idleTries = 0, had = await this.folder.size(name); had < size;) {
      const cut = await this.fetchRest(file, had).catch((error: unknown) => {
        if (error instanceof Interrupted) return error;
        throw error;
      });
      const has = await this.folder.size(name);
      if (has > had) [had, idleTries] = [has, 0];
      else if (idleTries < RETRY_MS.length) await new Promise((resolve) => setTimeout(resolve, RETRY_MS[idleTries++]));
      else throw cut ?? new UserError(`${name} has ${has} bytes, but the hub lists it with ${size}.`);
    }
    if (this.count.done === this.count.total) this.control.onProgress?.({ stage: 'checking' });
    const bytes = await this.folder.read(name);
    if (bytes.length !== size || (lfs && (await sha256(bytes)) !== lfs.sha256)) {
      throw new UserError(`${name} arrived damaged: its checksum is not the one that the hub lists. Try again.`);
    }
    return bytes;
  }

  private async fetchRest({ rfilename: name, size }: RemoteFile, from: number): Promise<void> {
    const partial = await this.folder.open(name);
    let stored = from;
    try {
      for await (const [piece, at] of fetchFile(this.hub, this.pinned, name, from, this.control.signal)) {
        const end = at + piece.length;
        if (end > size) throw new UserError(`${name} has more than the ${size} bytes that the hub lists it with.`);
        if (end <= stored) continue;
        await partial.write(piece, at);
        this.count.done += end - stored;
        stored = end;
        if (performance.now() - this.lastReport > REPORT_MS) this.report();
      }
    } finally {
      await partial.close();
    }
    this.report();
  }

  private report(): void {
    this.lastReport = performance.now();
    this.control.onProgress?.({ stage: 'downloading', ...this.count });
  }
}

async function fetchModel(
  folder: DownloadFolder,
  name: HubName,
  { hub, languages: given }: DownloadRequest,
  control: JobControl<ImportProgress>,
): Promise<Imported> {
  const plan =
    (await readPlan(folder)) ??
    (await writePlan(folder, { ...(await listRevision(hub, name, control.signal)), languages: given }));
  const transfer = new Transfer(hub, { ...name, revision: plan.sha }, folder, await measure(folder, plan), control);
  async function read(paths: readonly string[]): Promise<Map<string, Uint8Array>> {
    const files = new Map<string, Uint8Array>();
    for (const file of plan.siblings)
      if (paths.includes(file.rfilename)) files.set(file.rfilename, await transfer.read(file));
    return files;
  }
  const paths = plan.siblings.map((file) => file.rfilename);
  return importModel({ origin: { name: name.repository, revision: plan.sha }, paths, read }, given ?? plan.languages);
}

/** Leaves nothing in `downloads` unless it is interrupted. Then the same request takes it up again. */
export async function downloadModel(
  downloads: Downloads,
  request: DownloadRequest,
  control: JobControl<ImportProgress> = {},
): Promise<Imported> {
  const name = parseHubName(request.name);
  if (!name) throw new UserError(`"${request.name}" is not a model's name. One looks like Helsinki-NLP/opus-mt-de-en.`);
  return downloads.use(formatHubName(name), async (folder) => {
    let isResumable = false;
    try {
      const imported = await fetchModel(folder, name, request, control);
      control.signal?.throwIfAborted();
      return imported;
    } catch (error) {
      isResumable = error instanceof Interrupted;
      throw error;
    } finally {
      if (!isResumable) await folder.discard();
    }
  });
}

export async function unfinishedDownloads(downloads: Downloads): Promise<UnfinishedDownload[]> {
  const unfinished: UnfinishedDownload[] = [];
  for (const name of await downloads.names()) {
    await downloads.use(name, async (folder) => {
      const plan = await readPlan(folder);
      if (plan) unfinished.push({ name, ...(await measure(folder, plan)) });
      else await folder.discard();
    });
  }
  return unfinished;
}
