/** The five areas. src/rules/area.ts reads the classes and properties that are placed here. */
import { court, glade, Plan, trail } from './plan.ts';

function village(): Plan {
  const plan = new Plan(960, 704, 'meadow', {
    edge: ['bush', 'bush', 'rose-bush'],
    deep: ['oak', 'oak', 'oak', 'peach'],
    scatter: ['daisies', 'poppies', 'grass'],
    afloat: ['lotus'],
    density: 0.8,
  });
  plan.paint('ground', glade(460, 350, 390, 250), glade(420, 160, 220, 90));
  plan.road(448, 296, 608, 376, 720, 400, 840, 352, 1000, 352);
  plan.road(448, 296, 288, 376, 176, 344).road(560, 352, 464, 440, 480, 520).road(608, 376, 672, 296);
  plan.paint('paving', court(448, 288, 7, 7), court(496, 240, 2, 6));
  plan.paint('water', glade(300, 500, 110, 52), trail(30, 260, 510, 140, 590, 60, 720));

  plan.put('manor', 544, 192).put('house', 288, 232, 704, 264).put('hut', 192, 312, 560, 520);
  plan.row('wall-u', 'u', 528, 128, 8).row('wall-v', 'v', 512, 128, 6).row('wall-v', 'v', 640, 192, 4);
  plan.put('well', 448, 288).put('stall', 608, 304).put('pavilion', 688, 472).put('anvil', 256, 344);
  plan.put('stone-lantern', 448, 216, 544, 264).put('lamp-post', 800, 336, 832, 392, 352, 312);
  plan.put('jars', 640, 328, 224, 264, 624, 536, 144, 344);
  plan.put('peach', 384, 184, 352, 400, 768, 304, 624, 440).put('willow', 400, 520, 192, 456).put('oak', 752, 504);
  plan.put('rose-bush', 352, 256, 400, 216, 752, 432).put('reeds', 210, 490, 222, 478, 372, 540, 300, 560, 330, 448);
  plan.row('fence-u', 'u', 496, 552, 4).row('fence-v', 'v', 640, 544, 5).row('fence-u', 'u', 112, 368, 5);
  plan.putOne('shrine', 384, 264, { event: 'shrine' }).chest(336, 160, 'chest-village');

  plan.mark('villager', 'elder', 496, 240).mark('villager', 'herbalist', 576, 330).mark('villager', 'smith', 226, 354);
  plan.mark('villager', 'child', 520, 420).mark('villager', 'fisher', 396, 468);
  plan.mark('villager', 'cat', 546, 424, { when: 'cat-found' });
  plan.mark('arrival', 'start', 448, 344).mark('trigger', 'prologue', 448, 344, { until: 'prologue' }, 2);
  return plan.exit('wilds', [992, 352], [836, 360], 8);
}

function wilds(): Plan {
  const plan = new Plan(1440, 896, 'meadow', {
    edge: ['bush', 'bush', 'bush', 'rose-bush', 'boulder'],
    deep: ['bamboo', 'bamboo-2', 'bamboo', 'bamboo-2', 'oak'],
    scatter: ['reeds', 'grass', 'grass', 'daisies', 'pebbles'],
    afloat: ['lotus'],
    density: 0.8,
  });
  plan.paint('ground', glade(320, 440, 200, 110), glade(330, 190, 220, 100), glade(380, 720, 240, 100));
  plan.paint('ground', glade(1000, 690, 260, 120), glade(960, 400, 170, 90), glade(920, 170, 170, 80));
  plan.paint(
    'ground',
    trail(70, 300, 400, 260, 220),
    trail(70, 340, 480, 420, 700),
    glade(1290, 560, 90, 56),
    trail(56, 1180, 660, 1290, 570),
  );
  plan.road(-40, 440, 160, 440, 320, 470, 480, 520, 592, 536, 752, 456, 900, 410, 1040, 390, 1120, 360, 1480, 180);
  plan.road(900, 410, 860, 300, 900, 200).road(900, 410, 960, 540, 1000, 660);
  plan.paint(
    'water',
    glade(380, 170, 80, 34),
    glade(300, 730, 70, 30),
    trail(46, 640, -20, 600, 200, 590, 400, 600, 460, 744, 532, 700, 680, 660, 920),
  );
  plan.decks.push(court(672, 496, 3, 9));

  plan
    .put('hut', 944, 144)
    .put('jars', 1008, 176)
    .put('stone-lantern', 560, 512, 784, 480)
    .row('rail-v', 'v', 688, 456, 7)
    .row('rail-v', 'v', 752, 488, 7);
  plan.put('oak', 336, 400, 1040, 720, 880, 664, 1008, 440).put('bamboo', 224, 488, 480, 680, 1136, 640, 208, 160);
  plan.put('boulder', 416, 424, 944, 752, 480, 216).putOne('shrine', 816, 176, { event: 'shrine' });
  plan.row('stakes-u', 'u', 1152, 256, 12, { until: 'whirl' });
  plan.chest(176, 200, 'chest-pond').chest(1328, 552, 'chest-glade').chest(208, 728, 'chest-marsh');

  plan.mark('villager', 'hermit', 896, 188).mark('trigger', 'first-steps', 150, 440, { until: 'first-steps' }, 7);
  plan.mark('trigger', 'barred-road', 1168, 336, { until: 'whirl' }, 5);
  plan.monsters(
    'toad',
    330,
    500,
    410,
    460,
    260,
    210,
    330,
    240,
    470,
    180,
    240,
    150,
    400,
    690,
    480,
    750,
    380,
    770,
    250,
    690,
  );
  plan.monsters('boar', 980, 420, 930, 690, 1090, 690, 1000, 760, 1150, 730, 1270, 580, 840, 720);
  return plan.exit('village', [-32, 440], [124, 440], 8).exit('ridge', [1440, 200], [1330, 255], 8);
}

function ridge(): Plan {
  const plan = new Plan(1280, 960, 'autumn', {
    edge: ['dry-bush', 'dry-bush', 'red-bush', 'boulder'],
    deep: ['maple', 'maple', 'ginkgo', 'pine'],
    backdrop: ['cliff', 'dry-bush', 'red-bush'],
    scatter: ['dry-reeds', 'dry-grass', 'dry-grass', 'pebbles'],
    density: 0.8,
  });
  plan.paint(
    'ground',
    glade(400, 780, 190, 90),
    glade(820, 760, 200, 100),
    glade(1120, 840, 100, 56),
    trail(60, 900, 780, 1110, 840),
  );
  plan.paint(
    'ground',
    glade(600, 500, 210, 90),
    glade(200, 440, 130, 80),
    trail(60, 480, 500, 240, 450),
    glade(1060, 520, 140, 76),
  );
  plan.paint('ground', glade(480, 220, 250, 110), glade(992, 200, 130, 56));
  plan.road(
    -40,
    860,
    200,
    830,
    400,
    780,
    620,
    800,
    820,
    750,
    1000,
    640,
    1040,
    540,
    820,
    500,
    600,
    490,
    520,
    380,
    500,
    240,
  );
  plan.road(500, 240, 740, 250, 900, 230, 992, 200).paint('ground', trail(34, 992, 190, 992, 120));

  plan.put('cave-mouth', 992, 152).putOne('rune-stone', 992, 160, { until: 'cave-open', event: 'rune-stone' });
  plan
    .put('cliff', 944, 136, 1040, 136, 928, 144, 1056, 144)
    .put('tent', 384, 176, 512, 144, 320, 240)
    .put('campfire', 464, 208);
  plan.row('stakes-u', 'u', 576, 136, 6).put('jars', 432, 152, 576, 176).put('stone-lantern', 928, 184, 1056, 184);
  plan
    .put('maple', 432, 744, 864, 800, 656, 456)
    .put('ginkgo', 752, 712, 176, 408)
    .put('pine', 1104, 496)
    .put('boulder', 560, 536, 336, 816);
  plan.putOne('shrine', 480, 408, { event: 'shrine' }).chest(1168, 840, 'chest-ledge').chest(272, 200, 'chest-camp');

  plan.mark('villager', 'cat', 130, 440, { until: 'cat-found' });
  plan
    .mark('trigger', 'ambush', 510, 270, { until: 'ambush' }, 8)
    .mark('monster', 'chief', 430, 222, { until: 'slain-chief' });
  plan.monsters('bandit', 440, 790, 780, 770, 880, 740, 1040, 560, 680, 510, 540, 480, 370, 215, 570, 210, 760, 250);
  plan.monsters('boar', 620, 800, 1090, 830, 1100, 530).monsters('wisp', 230, 420, 210, 470, 840, 500, 1130, 860);
  return plan
    .exit('wilds', [-32, 858], [124, 840], 8)
    .mark('exit', 'cave', 992, 144, { when: 'cave-open' }, 3)
    .mark('arrival', 'cave', 992, 204);
}

function cave(): Plan {
  const plan = new Plan(1280, 896, 'cavern', {
    edge: ['cave-ledge', 'cave-rubble'],
    deep: [],
    backdrop: ['cave-wall', 'cave-wall-2'],
    scatter: ['mushrooms', 'pebbles', 'pebbles'],
    density: 1,
  });
  plan.paint('ground', glade(260, 720, 170, 84), glade(620, 500, 230, 110), glade(220, 300, 170, 100));
  plan.paint('ground', glade(1040, 720, 190, 100), glade(640, 170, 180, 80));
  plan.road(-40, 800, 260, 720, 440, 620, 620, 530, 800, 460, 960, 380, 1320, 200);
  plan.road(560, 500, 400, 420, 240, 320).road(680, 540, 820, 660, 1020, 720).road(660, 460, 700, 320, 640, 190);
  plan.paint(
    'water',
    trail(34, 1050, 770, 1100, 756, 1150, 770),
    trail(30, 110, 310, 150, 330, 130, 350),
    trail(30, 540, 446, 590, 428, 610, 444),
  );

  plan
    .fixture('brazier', 'brazier-lit', 224, 248, 'west-fire')
    .fixture('brazier', 'brazier-lit', 1120, 680, 'east-fire');
  plan
    .fixture('brazier', 'brazier-lit', 624, 136, 'north-fire')
    .row('bars-u', 'u', 976, 280, 12, { until: 'cave-lit' });
  plan.put(
    'crystal',
    208,
    680,
    496,
    472,
    736,
    528,
    304,
    272,
    976,
    664,
    720,
    152,
    544,
    168,
    1168,
    728,
    896,
    384,
    352,
    744,
  );
  plan
    .put('stalagmite', 304, 680, 656, 568, 752, 440, 192, 360, 960, 768, 576, 208)
    .put('cave-boulder', 528, 536, 1056, 664);
  plan.putOne('shrine', 832, 416, { event: 'shrine' }).chest(160, 264, 'chest-pool').chest(768, 184, 'chest-deep');

  plan.mark('trigger', 'cold-cave', 170, 745, { until: 'cold-cave' }, 7);
  plan.monsters('bat', 330, 710, 440, 620, 560, 500, 690, 490, 400, 420, 820, 660, 700, 320, 270, 300, 1000, 700);
  plan
    .monsters('jiangshi', 640, 530, 230, 300, 1060, 700, 960, 730, 600, 180, 690, 190)
    .monsters('wisp', 280, 340, 1120, 716, 660, 150);
  return plan.exit('ridge', [-32, 798], [110, 760], 8).exit('hall', [1280, 220], [1170, 275], 8);
}

function hall(): Plan {
  const plan = new Plan(1152, 768, 'palace', {
    edge: ['parapet'],
    deep: [],
    backdrop: ['hall-wall', 'hall-wall', 'hall-banner'],
    density: 1,
  });
  plan.paint('ground', court(448, 448, 6, 46), court(352, 496, 14, 10), court(816, 264, 16, 16));
  plan.paint('road', court(496, 424, 2, 50), court(816, 264, 8, 8));

  plan.put('pillar', 352, 440, 464, 496, 240, 496, 352, 552, 816, 168, 1008, 264, 624, 264, 816, 360);
  plan.put('brazier-lit', 544, 376, 592, 400, 896, 184, 976, 224, 144, 576, 192, 600).put('jars', 272, 448, 432, 536);
  plan.row('bars-u', 'u', 624, 320, 6, { when: 'duel', until: 'slain-ox-king' });
  plan
    .putOne('altar-jade', 928, 208, { until: 'altar-bare', event: 'altar' })
    .putOne('altar', 928, 208, { when: 'altar-bare' });
  plan.putOne('shrine', 304, 432, { event: 'shrine' });

  plan
    .mark('trigger', 'duel', 816, 264, { until: 'duel' }, 12)
    .mark('monster', 'ox-king', 850, 247, { until: 'slain-ox-king' });
  plan.monsters('jiangshi', 320, 490, 400, 500, 500, 420).monsters('wisp', 380, 460, 300, 530);
  return plan.exit('cave', [96, 624], [170, 587], 4).mark('arrival', 'duel', 570, 387);
}

export const AREAS: Record<string, () => Plan> = { village, wilds, ridge, cave, hall };
