// An invented story, written by a language model. Each side has a sentence that the other lacks, and joins two.
import type { Article } from '../../../core/align/articles.ts';

export const SAMPLE_ARTICLES: readonly [Article, Article] = [
  {
    language: 'en',
    text: [
      'A new aquarium opened in Hakodate on Saturday.',
      'About 3,200 people visited it on the first day. Some had waited since five in the morning.',
      'The building stands next to the old harbor. It took four years to build.',
      'The most popular animals were the penguins, which walk through the garden twice a day.',
      '"I want to come again with my grandmother," a seven-year-old girl said.',
      'The city hopes that the aquarium will bring more tourists in winter.',
      'Tickets cost 1,800 yen for adults and are free for children.',
    ].join('\n'),
  },
  {
    language: 'ja',
    text: [
      '函館で土曜日、新しい水族館が開館しました。',
      '初日にはおよそ3200人が訪れました。',
      '建物は古い港の隣にあり、建設には4年かかりました。',
      '一番人気があったのは、1日に2回庭を散歩するペンギンです。',
      '7歳の女の子は「おばあちゃんとまた来たい」と話していました。',
      '周辺の道路は夕方まで渋滞しました。',
      '市は、水族館によって冬の観光客が増えることを期待しています。',
      '入場料は大人が1800円で、子どもは無料です。',
    ].join('\n'),
  },
];
