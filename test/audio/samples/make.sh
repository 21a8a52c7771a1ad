#!/bin/sh
# Remakes the samples with SoX (Debian's sox and libsox-fmt-mp3). Each .bin is SoX's own decoding, as 16-bit frames.
set -eu
cd "$(dirname "$0")"

sample() {
  name=$1
  shift
  case $name in *-stereo) pitches='sine 440 sine 660' ;; *) pitches='sine 440' ;; esac
  sox -R -n "$@" "$name.wav" synth 0.08 $pitches gain -3
  sox -D "$name.wav" -t s16 -L "$name.bin"
}

sample pcm8 -r 11025 -c 1 -b 8
sample pcm16-stereo -r 8000 -c 2 -b 16
sample pcm24 -r 5512 -c 1 -b 24
sample float -r 8000 -c 1 -e floating-point -b 32
sample a-law -r 8000 -c 1 -e a-law
sample mu-law -r 8000 -c 1 -e mu-law
sample adpcm -r 8000 -c 1 -e ima-adpcm
sample adpcm-stereo -r 8000 -c 2 -e ima-adpcm
sox -R -n -r 8000 -c 1 -e gsm-full-rate gsm.wav synth 0.08 sine 440
sox -R -n -r 44100 -c 1 -C 32 mpeg1.mp3 synth 0.5 sine 440
sox -R -n -r 8000 -c 1 -C 8 mpeg2.5.mp3 synth 0.5 sine 440
sox -R -n -r 8000 -c 1 -t amr-nb speech.amr synth 0.5 sine 440
