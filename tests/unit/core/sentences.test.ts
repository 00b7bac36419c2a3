import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitSentences } from '../../../src/core/text/sentences.ts';

// A bar marks each boundary.
test.each([
  ['en', 'It rained. |We stayed in! |Did you? |Yes.'],
  ['en', 'Dr. Sato met Mr. J. K. Smith at 3.5 km. |They talked.'],
  ['en', 'As shown in FIG. 2, the shaft 12 turns. |See Figs. 3A and 3B, e.g. No. 5.'],
  ['en', 'He said no. |Nobody asked again.'],
  ['en', 'She moved to the U.S. |The U.S. Senate met at 9 a.m. on Monday.'],
  ['en', 'We sell pens, ink, etc. |They are made by Acme Inc. in Ohio.'],
  ['en', '"Stop!" she said. |"I am tired. |Go home." |He went.'],
  ['en', 'It works (mostly. See below) on Linux. |(This is new.) |Try it.'],
  ['en', '1. Open example.com/a.html?x=1. |2. Wait... and wait.'],
  ['en', 'It was built in 1397.[3] |It burned down.'],
  ['en', 'hello there. |how are you? |fine'],
  ['en', 'Call it twice. |readFile() returns bytes.'],
  ['en', 'A heading\r\n\r\n  |One line\n|and another.'],
  ['de', 'Am 3. Oktober kam z.B. Hr. Meier. |Er blieb.'],
  ['ja', '雨だ。|家にいよう！|いいですか？|はい。'],
  ['ja', '彼は「疲れた。帰ろう。」と言った。|「そうだね。」|彼女は答えた。'],
  ['ja', '「疲れた。|帰ろう。」'],
  ['ja', '１．長さは３．５ｍである．|本当か？と聞いた。'],
  ['ja', '金閣（正式には鹿苑寺。京都市）は寺だ。|本当?|そうだ。'],
  ['zh', '他说：“我累了。|走吧。”|然后他走了。|"好。"|长3.5米。'],
])('%s: %s', (language, marked) => {
  const text = marked.replaceAll('|', '');
  const sentences = splitSentences(text, language).map(({ start, end }) => text.slice(start, end));
  expect(sentences).toEqual(marked.split('|').map((sentence) => sentence.trim()));
});

test('leaves out nothing but white space', async () => {
  const unit = fc.constantFrom(...Array.from('aA1あ𠮷 \n.!?。．"「」()…'), 'Dr', 'The', 'と');
  await fc.assert(
    fc.property(fc.string({ unit, maxLength: 60 }), (text) => {
      const sentences = splitSentences(text, 'en').map(({ start, end }) => text.slice(start, end));
      expect(sentences.join('').replaceAll(/\s/g, '')).toBe(text.replaceAll(/\s/g, ''));
      expect(sentences.filter((sentence) => !sentence || sentence !== sentence.trim())).toEqual([]);
    }),
  );
});
