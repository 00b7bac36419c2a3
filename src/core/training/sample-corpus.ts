// A toy corpus from a small grammar, written by a language model. Neither source says all that the Japanese does:
// English does not tell an elder sister from a younger one, and this Chinese has no tense. Both together do.
import { Random } from '../random.ts';
import type { Row } from '../rows/row.ts';

const table = (lines: string): string[][] => lines.split(';').map((line) => line.trim().split(','));

const PEOPLE = table(`My sister,我姐姐,姉; My sister,我妹妹,妹; My brother,我哥哥,兄; My brother,我弟弟,弟;
  My cousin,我表姐,従姉; My cousin,我表弟,従弟; My mother,我妈妈,母; The teacher,老师,先生; The doctor,医生,医者; A student,一个学生,学生`);
const PLACES = table(`at home,在家,家で; at school,在学校,学校で; in the park,在公园,公園で; at the station,在车站,駅で;
  at the hotel,在酒店,ホテルで; in the library,在图书馆,図書館で; at the airport,在机场,空港で; in the shop,在商店,店で`);
const VERBS = table(`buys,bought,买,買う,買った; sells,sold,卖,売る,売った; looks for,looked for,找,探す,探した;
  borrows,borrowed,借,借りる,借りた; draws,drew,画,描く,描いた; chooses,chose,选,選ぶ,選んだ`);
const THINGS =
  table(`a map,地图,地図; a clock,钟,置き時計; a watch,手表,腕時計; an umbrella,雨伞,傘; a bicycle,自行车,自転車;
  a camera,相机,カメラ; a hat,帽子,帽子; a chair,椅子,椅子; a dictionary,词典,辞書; a bag,包,かばん`);

/** Distinct three-way rows, the same each time. The grammar has 9,600. */
export function sampleCorpus(count = 4000): Row[] {
  const meta = { origin: 'model-written sample' };
  const rows = PEOPLE.flatMap((who) =>
    PLACES.flatMap((where) =>
      VERBS.flatMap((verb) =>
        THINGS.flatMap((what) =>
          [0, 1].map((tense) => ({
            meta,
            terms: [],
            texts: {
              en: `${who[0]} ${verb[tense]} ${what[0]} ${where[0]}.`,
              zh: `${who[1]}${where[1]}${verb[2]}${what[1]}。`,
              ja: `${who[2]}は${where[2]}${what[2]}を${verb[3 + tense]}。`,
            },
          })),
        ),
      ),
    ),
  );
  return new Random(1).shuffle(rows).slice(0, count);
}
