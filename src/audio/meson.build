audio_uses = [base_dep, libm, dependency('sdl2', version: '>= 2.26', include_type: 'system')]
audio_dep = declare_dependency(
  dependencies: audio_uses,
  link_with: static_library(
    'audio',
    'cue.c',
    'mixer.c',
    'reverb.c',
    'score.c',
    'speaker.c',
    'voice.c',
    dependencies: audio_uses,
  ),
)
