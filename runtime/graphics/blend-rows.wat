;; Blends rows of ARGB pixels over opaque ones, four at a time, with the same result as `blend` in alpha.ts.
;; After a change, run `npm run blend-rows`.
(module
  (memory (export "memory") 1 1)

  ;; Addresses, strides and the width are in bytes. Up to 12 bytes past the end of a row are read and written back.
  (func (export "blendRows")
    (param $to i32) (param $toStride i32) (param $from i32) (param $fromStride i32) (param $width i32) (param $rows i32)
    (local $x i32) (local $above v128) (local $below v128) (local $alpha v128) (local $rest v128)
    (local $low v128) (local $high v128) (local $half v128) (local $opaque v128)
    (local $lastMask v128) (local $alphaBytes v128)

    (local.set $half (i16x8.splat (i32.const 128)))
    (local.set $alphaBytes (v128.const i8x16 3 3 3 3 7 7 7 7 11 11 11 11 15 15 15 15))
    (local.set $opaque (i32x4.splat (i32.const 0xff000000)))
    ;; Which of a row's last four pixels are in it. The others are made transparent.
    (local.set $lastMask
      (i32x4.le_s
        (v128.const i32x4 0 4 8 12)
        (i32x4.splat (i32.and (i32.sub (local.get $width) (i32.const 4)) (i32.const 12)))))

    (loop $eachRow
      ;; From right to left, so that only the first step needs the mask.
      (local.set $x (i32.and (i32.sub (local.get $width) (i32.const 4)) (i32.const -16)))
      (local.set $above (v128.and (local.get $lastMask) (v128.load (i32.add (local.get $from) (local.get $x)))))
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
          (v128.or (local.get $opaque) (i8x16.shuffle 1 3 5 7 9 11 13 15 17 19 21 23 25 27 29 31
            (i16x8.add (local.get $low) (i16x8.shr_u (local.get $low) (i32.const 8)))
            (i16x8.add (local.get $high) (i16x8.shr_u (local.get $high) (i32.const 8))))))
        (if (local.get $x) (then
          (local.set $x (i32.sub (local.get $x) (i32.const 16)))
          (local.set $above (v128.load (i32.add (local.get $from) (local.get $x))))
          (br $eachFour))))
      (local.set $to (i32.add (local.get $to) (local.get $toStride)))
      (local.set $from (i32.add (local.get $from) (local.get $fromStride)))
      (br_if $eachRow (local.tee $rows (i32.sub (local.get $rows) (i32.const 1)))))))
