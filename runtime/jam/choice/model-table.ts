/**
 * Handset models by vendor. Each row has the nearest built-in profile, a screen and the models that share them.
 * A variant such as the K750i is listed only if it differs from its base model. Smaller screens come first.
 *
 * Most of the facts are from J2ME Polish's device database (Enough-Software/j2mepolish, commit df1459e).
 * Its plainly wrong sizes are corrected, and some common models that it lacks are added.
 */
import type { Vendor } from './vendors.ts';

type Row = readonly [profile: string, screen: string, models: string];

export const MODEL_TABLE: Record<Vendor, readonly Row[]> = {
  Nokia: [
    ['nokia-3410', '96x65', '3410 3590 6310i'],
    ['nokia-3510i', '96x65', '3510 3520 3530 3560 3585 3586 3587 3595 6010 8910i'],
    ['nokia-6230', '128x128', '2610 2626 3220 5140 6020 6021 6030 6230 6235 6822 7260 S40v2'],
    [
      'nokia-7210',
      '128x128',
      `2355 2650 3100 3105 3108 3120 3200 3205 3300 5100 6100 6108 6200 6220 6225 6560 6585 6610 6800 6810 6820
       7200 7210 7250 S40v1`,
    ],
    [
      'nokia-6101',
      '128x160',
      `2330 2630 2660 2680 2690 2760 2855 2865 3109 3110 3152 3155 3500 5070 5200 6060 6070 6080 6085 6086 6101
       6102 6103 6111 6125 6136 6151 6152 6155 6165 6170 6255 6650 6651 7270 7360 7600`,
    ],
    [
      'nokia-7610',
      '176x208',
      `3230 3250 3600 3620 3650 3660 6260 6600 6620 6630 6660 6670 6680 6681 6682 7610 7650 N70 N72 N91 NGage S60v1
       S60v2`,
    ],
    ['nokia-6230i', '208x208', '5500 6230i 8800 8801'],
    [
      'nokia-6300',
      '240x320',
      `2700 2730 3120c 3600s 5000 5130 5220 5300 5310 5320 5610 5630 5700 6110 6120 6126 6131 6133 6210 6220c 6233
       6234 6265 6267 6270 6275 6280 6282 6288 6290 6300 6301 6303 6500 6555 6600s 6700 7210s 7310 7370 7373 7390
       7500 7610s 7900 8600 E50 E51 E52 E65 E66 E75 N71 N73 N75 N76 N77 N78 N79 N81 N82 N85 N86 N92 N93 N95 N96 X2
       X3`,
    ],
    ['nokia-e71', '320x240', 'C3 E5 E61 E62 E63 E71 E72'],
    ['nokia-e71', '640x200', '9300 9500'],
    ['nokia-7610', '352x416', 'E60 E70 N80 N90'],
    ['nokia-e71', '640x320', '7700 7710'],
    ['nokia-5800', '360x640', '5228 5230 5233 5235 5250 5530 5800 C6 C7 N8 N97 S60v5 X6 X7'],
    ['nokia-e71', '800x352', 'E90'],
  ],
  Siemens: [
    ['siemens-c55', '101x64', 'A56i C55 C56 CT56 M46 M50 MT50'],
    ['siemens-c55', '101x80', 'SL45'],
    ['siemens-s55', '101x80', 'C60 C61 M55 M56 MC60 S55 S56 S57 SL55 SL56'],
    ['siemens-c65', '130x130', 'C65 C66 C72 CF62 SL65'],
    ['siemens-cx65', '120x160', 'ST60'],
    ['siemens-cx65', '128x160', 'CF75'],
    ['siemens-cx65', '132x176', 'C75 C81 CX65 CX70 CX75 M65 M75 M81 ME75 S65 S75 SK65 SL75'],
    ['nokia-7610', '176x220', 'SX1'],
    ['siemens-cx65', '240x320', 'E71 EF81 EL71 SXG75'],
  ],
  Samsung: [
    ['samsung-c100', '128x96', 'N400'],
    [
      'samsung-c100',
      '128x128',
      'C100 C110 C130 C200 C210 C230 E418 E600 S300 S307 X100 X105 X120 X130 X140 X200 X210 X350 X600 X620',
    ],
    ['samsung-e700', '128x144', 'E400 S200 S208'],
    ['samsung-e700', '120x160', 'X230 X250'],
    [
      'samsung-e700',
      '128x160',
      `D100 E100 E105 E250 E300 E310 E330 E350 E370 E630 E700 E710 E715 E800 E810 E820 P400 S100 S105 X400 X4209
       X426 X427 X430 X450 X458 X460 X480 X640 X660`,
    ],
    ['samsung-e700', '128x220', 'X830'],
    ['samsung-d500', '176x177', 'Z100 Z105'],
    [
      'samsung-d500',
      '176x220',
      `A700 D410 D415 D418 D500 D520 D720 E200 E380 E388 E390 E490 E500 E530 E570 E720 E730 E760 E770 E788 E870
       I600 P730 P735 S3600 T509 T609 T619 T629 T709 X700 X708 Z500 ZM60`,
    ],
    ['samsung-d500', '220x176', 'P300 X820'],
    [
      'samsung-d500',
      '240x320',
      `A900 D600 D608 D800 D820 D828 D880 D900 D908 E898 E900 G600 P858 T809 U600 U700 U800 U900 Z400 Z540 Z560
       Z720`,
    ],
    ['samsung-d500', '320x240', 'P310'],
    ['samsung-s5230', '240x400', 'S5230 S5233 S5250 S5260 S5560 S5620 S8300'],
    ['samsung-s5230', '240x432', 'F700'],
  ],
  'Sony Ericsson': [
    ['se-t610', '128x128', 'J300 K300 Z300'],
    [
      'se-t610',
      '128x160',
      `F500 K310 K320 K500 K510 T303 T610 T616 T618 T628 T630 T637 W200 W300 Z250 Z310 Z320 Z500 Z520 Z525 Z530
       Z600 Z608`,
    ],
    [
      'se-k750i',
      '176x220',
      `D750 K530 K550 K600 K608 K610 K618 K630 K700 K750 V630 V640 V800 W302 W350 W380 W395 W550 W600 W610 W660
       W700 W710 W800 W810 Z1010 Z550 Z555 Z558 Z610 Z710 Z800`,
    ],
    ['se-k800i', '208x320', 'P800 P802 P900 P908 P910'],
    [
      'se-k800i',
      '240x320',
      `C510 C702 C902 C903 C905 G502 K660 K770 K790 K800 K810 K850 M600 P1 P990 S500 S700 T650 T700 W580 W595 W705
       W760 W830 W850 W880 W890 W900 W910 W950 W960 W980 W995 Z750 Z770`,
    ],
  ],
  Motorola: [
    ['motorola-t720', '96x65', 'C370 C450 C550 E380'],
    ['motorola-t720', '128x100', 'T280i'],
    ['motorola-c380', '128x128', 'C380 C385 C390 C650 V180 V220 W210'],
    ['motorola-c380', '120x160', 'T725'],
    ['motorola-t720', '120x160', 'T720'],
    ['motorola-c380', '128x160', 'L2 L6 V195 V197 W315 W355 W385'],
    ['motorola-v3', '220x176', 'A630'],
    [
      'motorola-v3',
      '176x220',
      `A830 A845 C975 C980 E1 E398 E550 E770 E815 E816 K1 L7 L9 M710 MPx200 U6 V3 V300 V325 V360 V365 V400 V500
       V525 V550 V551 V600 V620 V635 V710 V80 V975 V980 W490 W510 Z3`,
    ],
    ['motorola-v3', '208x320', 'A1000 A920 A925 M1000'],
    [
      'motorola-v3',
      '240x320',
      'A1200 A388 A728 A760 A780 A910 E1000 E1070 E2 E6 E680 E8 U9 V1050 V1100 V3x V3xx V6 V8 V9 Z6 Z8',
    ],
    ['motorola-v3', '320x240', 'Q8 Q9 Q9h'],
  ],
  LG: [
    ['lg-kg800', '120x198', 'LX5350'],
    ['lg-kg800', '176x220', 'CU400 CU500 KG320 KG800 KG810 TU500 U8138'],
    ['lg-kg800', '240x320', 'KE800 KE970 KF300 KF750'],
    ['lg-kg800', '240x400', 'GS290 KP500 KU990'],
  ],
  Sagem: [
    ['generic-240x320', '128x128', 'my300x myC4'],
    ['generic-240x320', '128x160', 'my400x myC52 myV55 myV65 myV75 myX4 myX52 myX6 myX7 myZ5'],
    ['generic-240x320', '176x220', 'my700x myW7 myX62'],
    ['generic-240x320', '240x320', 'myX8'],
  ],
  Sharp: [
    ['generic-240x320', '120x160', 'GX10 GX15 GX25'],
    ['generic-240x320', '240x320', 'GX20 GX30 TM100 TM200'],
  ],
};
