;; The loops that paint four pixels at a time. loops.ts describes them. After a change, run `npm run simd-loops`.
;;
;; They check nothing. Arguments count pixels, and are turned into bytes by a shift. A loop may read a few pixels beyond
;; either end of a row, and write them back unchanged.
(module
  (memory (export "memory") 256 256)

  (func (export "fillRows") (param $to i32) (param $stride i32) (param $width i32) (param $rows i32) (param $color i32)
    (local $at i32) (local $last i32) (local $colors v128)
    (local.set $to (i32.shl (local.get $to) (i32.const 2)))
    (local.set $stride (i32.shl (local.get $stride) (i32.const 2)))
    (local.set $width (i32.shl (local.get $width) (i32.const 2)))
    (local.set $colors (i32x4.splat (local.get $color)))

    (if (i32.eq (local.get $width) (i32.const 4)) (then
      (loop $downColumn
        (i32.store (local.get $to) (local.get $color))
        (local.set $to (i32.add (local.get $to) (local.get $stride)))
        (br_if $downColumn (local.tee $rows (i32.sub (local.get $rows) (i32.const 1)))))
      (return)))
    (loop $eachRow
      (local.set $at (local.get $to))
      (local.set $last (i32.add (local.get $to) (local.get $width)))
      (if (i32.lt_u (local.get $width) (i32.const 32))
        (then
          (loop $eachPixel
            (i32.store (local.get $at) (local.get $color))
            (br_if $eachPixel (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 4))) (local.get $last)))))
        (else
          (local.set $last (i32.sub (local.get $last) (i32.const 32)))
          (loop $eachEight
            (v128.store (local.get $at) (local.get $colors))
            (v128.store offset=16 (local.get $at) (local.get $colors))
            (br_if $eachEight (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 32))) (local.get $last))))
          ;; The last eight may overlap the others.
          (v128.store (local.get $last) (local.get $colors))
          (v128.store offset=16 (local.get $last) (local.get $colors))))
      (local.set $to (i32.add (local.get $to) (local.get $stride)))
      (br_if $eachRow (local.tee $rows (i32.sub (local.get $rows) (i32.const 1))))))

  (func (export "fillBand")
    (param $to i32) (param $stride i32) (param $ends i32) (param $limits i32) (param $rows i32) (param $left i32)
    (param $right i32) (param $color i32) (result i32)
    (local $first i32) (local $last i32) (local $other i32) (local $count i32) (local $written i32)
    (local $colors v128)
    (local.set $ends (i32.shl (local.get $ends) (i32.const 2)))
    (local.set $limits (i32.shl (local.get $limits) (i32.const 2)))
    (local.set $colors (i32x4.splat (local.get $color)))

    (loop $eachRow
      (local.set $first (i32.load (local.get $ends)))
      (local.set $other (i32.load (local.get $limits)))
      (local.set $first (select (local.get $first) (local.get $other) (i32.gt_s (local.get $first) (local.get $other))))
      (local.set $first (select (local.get $first) (local.get $left) (i32.gt_s (local.get $first) (local.get $left))))
      (local.set $last (i32.load offset=4 (local.get $ends)))
      (local.set $other (i32.load offset=4 (local.get $limits)))
      (local.set $last (select (local.get $last) (local.get $other) (i32.lt_s (local.get $last) (local.get $other))))
      (local.set $last (select (local.get $last) (local.get $right) (i32.lt_s (local.get $last) (local.get $right))))
      (block $filled
        (br_if $filled (i32.gt_s (local.get $first) (local.get $last)))
        (local.set $count (i32.add (i32.sub (local.get $last) (local.get $first)) (i32.const 1)))
        (local.set $written (i32.add (local.get $written) (local.get $count)))
        (local.set $first (i32.shl (i32.add (local.get $to) (local.get $first)) (i32.const 2)))
        (local.set $last (i32.shl (i32.add (local.get $to) (local.get $last)) (i32.const 2)))
        ;; Writing a pixel twice is quicker than a loop whose length the processor cannot predict.
        (if (i32.lt_u (local.get $count) (i32.const 4)) (then
          (i32.store (local.get $first) (local.get $color))
          (i32.store
            (i32.add (local.get $first) (i32.shl (i32.and (local.get $count) (i32.const 2)) (i32.const 1)))
            (local.get $color))
          (i32.store (local.get $last) (local.get $color))
          (br $filled)))
        (v128.store (i32.sub (local.get $last) (i32.const 12)) (local.get $colors))
        (if (i32.le_u (local.get $count) (i32.const 8)) (then
          (v128.store (local.get $first) (local.get $colors))
          (br $filled)))
        (local.set $last (i32.sub (local.get $last) (i32.const 28)))
        (v128.store (local.get $last) (local.get $colors))
        (loop $eachEight
          (v128.store (local.get $first) (local.get $colors))
          (v128.store offset=16 (local.get $first) (local.get $colors))
          (local.set $first (i32.add (local.get $first) (i32.const 32)))
          (br_if $eachEight (i32.lt_u (local.get $first) (local.get $last)))))
      (local.set $to (i32.add (local.get $to) (local.get $stride)))
      (local.set $ends (i32.add (local.get $ends) (i32.const 8)))
      (local.set $limits (i32.add (local.get $limits) (i32.const 8)))
      (br_if $eachRow (local.tee $rows (i32.sub (local.get $rows) (i32.const 1)))))
    (local.get $written))

  (func (export "traceSides")
    (param $leftEnds i32) (param $rightEnds i32) (param $insets i32) (param $rows i32) (param $width i32)
    (local $above v128) (local $here v128) (local $outer v128) (local $inner v128) (local $right v128)
    (local $last v128) (local $rightFirst v128) (local $rightLast v128) (local $zero v128) (local $one v128)
    (local.set $leftEnds (i32.shl (local.get $leftEnds) (i32.const 2)))
    (local.set $rightEnds (i32.shl (local.get $rightEnds) (i32.const 2)))
    (local.set $insets (i32.shl (local.get $insets) (i32.const 2)))
    (local.set $one (i32x4.splat (i32.const 1)))

    (loop $eachFourRows
      (local.set $above (v128.load (local.get $insets)))
      (local.set $here (v128.load offset=4 (local.get $insets)))
      (local.set $outer (i32x4.min_s (local.get $above) (local.get $here)))
      (local.set $inner (i32x4.sub (i32x4.max_s (local.get $above) (local.get $here)) (local.get $one)))
      (local.set $inner (i32x4.max_s (local.get $inner) (local.get $outer)))
      (local.set $right (i32x4.add (i32x4.splat (local.get $width)) (i32x4.gt_s (local.get $here) (local.get $above))))
      (local.set $rightLast (i32x4.sub (local.get $right) (local.get $outer)))
      (local.set $last (i32x4.min_s (local.get $inner) (i32x4.max_s (local.get $rightLast) (local.get $zero))))
      (local.set $rightFirst
        (i32x4.max_s (i32x4.sub (local.get $right) (local.get $inner)) (i32x4.add (local.get $last) (local.get $one))))
      (v128.store (local.get $leftEnds)
        (i8x16.shuffle 0 1 2 3 16 17 18 19 4 5 6 7 20 21 22 23 (local.get $outer) (local.get $last)))
      (v128.store offset=16 (local.get $leftEnds)
        (i8x16.shuffle 8 9 10 11 24 25 26 27 12 13 14 15 28 29 30 31 (local.get $outer) (local.get $last)))
      (v128.store (local.get $rightEnds)
        (i8x16.shuffle 0 1 2 3 16 17 18 19 4 5 6 7 20 21 22 23 (local.get $rightFirst) (local.get $rightLast)))
      (v128.store offset=16 (local.get $rightEnds)
        (i8x16.shuffle 8 9 10 11 24 25 26 27 12 13 14 15 28 29 30 31 (local.get $rightFirst) (local.get $rightLast)))
      (local.set $leftEnds (i32.add (local.get $leftEnds) (i32.const 32)))
      (local.set $rightEnds (i32.add (local.get $rightEnds) (i32.const 32)))
      (local.set $insets (i32.add (local.get $insets) (i32.const 16)))
      (br_if $eachFourRows (i32.gt_s (local.tee $rows (i32.sub (local.get $rows) (i32.const 4))) (i32.const 0)))))

  (func (export "fillGlyphs")
    (param $origin i32) (param $stride i32) (param $sheet i32) (param $places i32) (param $count i32) (param $pen i32)
    (param $baseline i32) (param $clipLeft i32) (param $clipTop i32) (param $clipRight i32) (param $clipBottom i32)
    (param $color i32) (result i32)
    (local $record i32) (local $x i32) (local $y i32) (local $height i32) (local $left i32) (local $top i32)
    (local $right i32) (local $bottom i32) (local $written i32) (local $from i32) (local $to i32) (local $rows i32)
    (local $colors v128) (local $lanes v128) (local $laneBits v128) (local $columns v128) (local $first v128)
    (local $second v128) (local $bits v128) (local $zero v128)
    (local.set $places (i32.shl (local.get $places) (i32.const 2)))
    (local.set $colors (i32x4.splat (local.get $color)))
    (local.set $lanes (v128.const i16x8 0 1 2 3 4 5 6 7))
    (local.set $laneBits (v128.const i16x8 1 2 4 8 16 32 64 128))

    (loop $eachGlyph
      (local.set $record (i32.shl (i32.add (local.get $sheet) (i32.load (local.get $places))) (i32.const 2)))
      (local.set $x (i32.add (local.get $pen) (i32.load offset=8 (local.get $record))))
      (local.set $y (i32.sub (local.get $baseline) (i32.load offset=12 (local.get $record))))
      (local.set $pen (i32.add (local.get $pen) (i32.load offset=16 (local.get $record))))
      (local.set $height (i32.load offset=4 (local.get $record)))
      (local.set $right (i32.add (local.get $x) (i32.load (local.get $record))))
      (local.set $bottom (i32.add (local.get $y) (local.get $height)))
      (local.set $left (select (local.get $x) (local.get $clipLeft) (i32.gt_s (local.get $x) (local.get $clipLeft))))
      (local.set $top (select (local.get $y) (local.get $clipTop) (i32.gt_s (local.get $y) (local.get $clipTop))))
      (local.set $right
        (select (local.get $right) (local.get $clipRight) (i32.lt_s (local.get $right) (local.get $clipRight))))
      (local.set $bottom
        (select (local.get $bottom) (local.get $clipBottom) (i32.lt_s (local.get $bottom) (local.get $clipBottom))))
      (block $painted
        (br_if $painted (i32.ge_s (local.get $left) (local.get $right)))
        (br_if $painted (i32.ge_s (local.get $top) (local.get $bottom)))
        (local.set $written (i32.add (local.get $written)
          (i32.mul (i32.sub (local.get $right) (local.get $left)) (i32.sub (local.get $bottom) (local.get $top)))))
        (local.set $record
          (i32.add (local.get $record) (i32.shl (i32.sub (local.get $top) (local.get $y)) (i32.const 2))))
        (loop $eachStrip
          ;; Each column's bit, or none for a column that is clipped.
          (local.set $columns (i16x8.add (local.get $lanes) (i16x8.splat (i32.sub (local.get $x) (local.get $left)))))
          (local.set $columns (v128.and (local.get $laneBits)
            (i16x8.lt_u (local.get $columns) (i16x8.splat (i32.sub (local.get $right) (local.get $left))))))
          (local.set $first (i32x4.extend_low_i16x8_u (local.get $columns)))
          (local.set $second (i32x4.extend_high_i16x8_u (local.get $columns)))
          (local.set $from (local.get $record))
          (local.set $to (i32.add (local.get $origin) (i32.mul (local.get $top) (local.get $stride))))
          (local.set $to (i32.shl (i32.add (local.get $to) (local.get $x)) (i32.const 2)))
          (local.set $rows (i32.sub (local.get $bottom) (local.get $top)))
          (loop $eachRow
            (local.set $bits (v128.load32_splat offset=20 (local.get $from)))
            (v128.store (local.get $to)
              (v128.bitselect (v128.load (local.get $to)) (local.get $colors)
                (i32x4.eq (v128.and (local.get $bits) (local.get $first)) (local.get $zero))))
            (v128.store offset=16 (local.get $to)
              (v128.bitselect (v128.load offset=16 (local.get $to)) (local.get $colors)
                (i32x4.eq (v128.and (local.get $bits) (local.get $second)) (local.get $zero))))
            (local.set $from (i32.add (local.get $from) (i32.const 4)))
            (local.set $to (i32.add (local.get $to) (i32.shl (local.get $stride) (i32.const 2))))
            (br_if $eachRow (local.tee $rows (i32.sub (local.get $rows) (i32.const 1)))))
          (local.set $record (i32.add (local.get $record) (i32.shl (local.get $height) (i32.const 2))))
          (br_if $eachStrip (i32.lt_s (local.tee $x (i32.add (local.get $x) (i32.const 8))) (local.get $right)))))
      (local.set $places (i32.add (local.get $places) (i32.const 4)))
      (br_if $eachGlyph (local.tee $count (i32.sub (local.get $count) (i32.const 1)))))
    (local.get $written))

  (func (export "reduceChannels")
    (param $at i32) (param $length i32) (param $mask i32) (param $redBlueScales i32) (param $alphaGreenScales i32)
    (local $pixels v128)
    (local.set $at (i32.shl (local.get $at) (i32.const 2)))

    (loop $eachFour
      (local.set $pixels (v128.and (v128.load (local.get $at)) (i32x4.splat (local.get $mask))))
      ;; The multiplication divides by 2 ** 15, so each channel is doubled first.
      (v128.store (local.get $at) (v128.or
        (i16x8.q15mulr_sat_s
          (i16x8.shr_u (i16x8.shl (local.get $pixels) (i32.const 8)) (i32.const 7))
          (i32x4.splat (local.get $redBlueScales)))
        (i16x8.shl
          (i16x8.q15mulr_sat_s
            (i16x8.shl (i16x8.shr_u (local.get $pixels) (i32.const 8)) (i32.const 1))
            (i32x4.splat (local.get $alphaGreenScales)))
          (i32.const 8))))
      (local.set $at (i32.add (local.get $at) (i32.const 16)))
      (br_if $eachFour (i32.gt_s (local.tee $length (i32.sub (local.get $length) (i32.const 4))) (i32.const 0)))))

  (func (export "copyRows")
    (param $to i32) (param $toStride i32) (param $from i32) (param $fromStride i32) (param $width i32) (param $rows i32)
    (local $x i32) (local $last i32) (local $opaque v128)
    (local.set $to (i32.shl (local.get $to) (i32.const 2)))
    (local.set $toStride (i32.shl (local.get $toStride) (i32.const 2)))
    (local.set $from (i32.shl (local.get $from) (i32.const 2)))
    (local.set $fromStride (i32.shl (local.get $fromStride) (i32.const 2)))
    (local.set $last (i32.shl (i32.sub (local.get $width) (i32.const 8)) (i32.const 2)))
    (local.set $opaque (i32x4.splat (i32.const 0xff000000)))

    (loop $eachRow
      (local.set $x (i32.const 0))
      (loop $eachEight
        (v128.store (i32.add (local.get $to) (local.get $x))
          (v128.or (local.get $opaque) (v128.load (i32.add (local.get $from) (local.get $x)))))
        (v128.store offset=16 (i32.add (local.get $to) (local.get $x))
          (v128.or (local.get $opaque) (v128.load offset=16 (i32.add (local.get $from) (local.get $x)))))
        (br_if $eachEight (i32.lt_u (local.tee $x (i32.add (local.get $x) (i32.const 32))) (local.get $last))))
      ;; The last eight may overlap the others.
      (v128.store (i32.add (local.get $to) (local.get $last))
        (v128.or (local.get $opaque) (v128.load (i32.add (local.get $from) (local.get $last)))))
      (v128.store offset=16 (i32.add (local.get $to) (local.get $last))
        (v128.or (local.get $opaque) (v128.load offset=16 (i32.add (local.get $from) (local.get $last)))))
      (local.set $to (i32.add (local.get $to) (local.get $toStride)))
      (local.set $from (i32.add (local.get $from) (local.get $fromStride)))
      (br_if $eachRow (local.tee $rows (i32.sub (local.get $rows) (i32.const 1))))))

  ;; Which of a row's last four pixels are in it. The others are made transparent.
  (func $lastFour (param $width i32) (result v128)
    (i32x4.le_s
      (v128.const i32x4 0 1 2 3)
      (i32x4.splat (i32.and (i32.sub (local.get $width) (i32.const 1)) (i32.const 3)))))

  (func (export "copyKeyedRows")
    (param $to i32) (param $toStride i32) (param $from i32) (param $fromStride i32) (param $width i32) (param $rows i32)
    (local $x i32) (local $last i32) (local $lastFour v128) (local $above v128)
    (local.set $to (i32.shl (local.get $to) (i32.const 2)))
    (local.set $toStride (i32.shl (local.get $toStride) (i32.const 2)))
    (local.set $from (i32.shl (local.get $from) (i32.const 2)))
    (local.set $fromStride (i32.shl (local.get $fromStride) (i32.const 2)))
    (local.set $last (i32.shl (i32.and (i32.sub (local.get $width) (i32.const 1)) (i32.const -4)) (i32.const 2)))
    (local.set $lastFour (call $lastFour (local.get $width)))

    (loop $eachRow
      ;; From right to left, so that only the first step needs the mask.
      (local.set $x (local.get $last))
      (local.set $above (v128.and (local.get $lastFour) (v128.load (i32.add (local.get $from) (local.get $x)))))
      (loop $eachFour
        (v128.store (i32.add (local.get $to) (local.get $x))
          (v128.bitselect
            (local.get $above)
            (v128.load (i32.add (local.get $to) (local.get $x)))
            (i32x4.shr_s (local.get $above) (i32.const 31))))
        (if (local.get $x) (then
          (local.set $x (i32.sub (local.get $x) (i32.const 16)))
          (local.set $above (v128.load (i32.add (local.get $from) (local.get $x))))
          (br $eachFour))))
      (local.set $to (i32.add (local.get $to) (local.get $toStride)))
      (local.set $from (i32.add (local.get $from) (local.get $fromStride)))
      (br_if $eachRow (local.tee $rows (i32.sub (local.get $rows) (i32.const 1))))))

  (func (export "blendRows")
    (param $to i32) (param $toStride i32) (param $from i32) (param $fromStride i32) (param $width i32) (param $rows i32)
    (local $x i32) (local $last i32) (local $lastFour v128) (local $above v128) (local $below v128)
    (local $alpha v128) (local $rest v128) (local $low v128) (local $high v128) (local $half v128)
    (local $alphaBytes v128)
    (local.set $to (i32.shl (local.get $to) (i32.const 2)))
    (local.set $toStride (i32.shl (local.get $toStride) (i32.const 2)))
    (local.set $from (i32.shl (local.get $from) (i32.const 2)))
    (local.set $fromStride (i32.shl (local.get $fromStride) (i32.const 2)))
    (local.set $last (i32.shl (i32.and (i32.sub (local.get $width) (i32.const 1)) (i32.const -4)) (i32.const 2)))
    (local.set $lastFour (call $lastFour (local.get $width)))
    (local.set $half (i16x8.splat (i32.const 128)))
    ;; The alpha channel itself is blended with an alpha of 0, so the target keeps its own.
    (local.set $alphaBytes (v128.const i8x16 3 3 3 -1 7 7 7 -1 11 11 11 -1 15 15 15 -1))

    (loop $eachRow
      (local.set $x (local.get $last))
      (local.set $above (v128.and (local.get $lastFour) (v128.load (i32.add (local.get $from) (local.get $x)))))
      (loop $eachFour
        (local.set $below (v128.load (i32.add (local.get $to) (local.get $x))))
        (local.set $alpha (i8x16.swizzle (local.get $above) (local.get $alphaBytes)))
        (local.set $rest (v128.not (local.get $alpha)))
        (local.set $low (i16x8.add
          (i16x8.add (local.get $half) (i16x8.extmul_low_i8x16_u (local.get $above) (local.get $alpha)))
          (i16x8.extmul_low_i8x16_u (local.get $below) (local.get $rest))))
        (local.set $high (i16x8.add
          (i16x8.add (local.get $half) (i16x8.extmul_high_i8x16_u (local.get $above) (local.get $alpha)))
          (i16x8.extmul_high_i8x16_u (local.get $below) (local.get $rest))))
        ;; Adding 1/256 of a number to it, and taking its high byte, divides it by 255.
        (v128.store (i32.add (local.get $to) (local.get $x))
          (i8x16.shuffle 1 3 5 7 9 11 13 15 17 19 21 23 25 27 29 31
            (i16x8.add (local.get $low) (i16x8.shr_u (local.get $low) (i32.const 8)))
            (i16x8.add (local.get $high) (i16x8.shr_u (local.get $high) (i32.const 8)))))
        (if (local.get $x) (then
          (local.set $x (i32.sub (local.get $x) (i32.const 16)))
          (local.set $above (v128.load (i32.add (local.get $from) (local.get $x))))
          (br $eachFour))))
      (local.set $to (i32.add (local.get $to) (local.get $toStride)))
      (local.set $from (i32.add (local.get $from) (local.get $fromStride)))
      (br_if $eachRow (local.tee $rows (i32.sub (local.get $rows) (i32.const 1)))))))
