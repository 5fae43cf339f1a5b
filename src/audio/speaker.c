#include "audio/speaker.h"

#include <SDL.h>

/* About 40 ms: prompt enough for a cue, and long enough to ride out a busy frame. */
enum { BUFFER_SAMPLES = 2048, FADE_MILLISECONDS = 250 };

static void fill(void *mixer, Uint8 *bytes, int size)
{
    mixer_render(mixer, (void *)bytes, size / (int)sizeof(Sample));
}

static void open_device(Speaker *speaker)
{
    speaker->has_tried = true;
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return;
    speaker->mixer = mixer_new(SDL_GetPerformanceCounter());
    SDL_AudioSpec wanted = {.freq = SAMPLE_RATE,
                            .format = AUDIO_F32SYS,
                            .channels = 2,
                            .samples = BUFFER_SAMPLES,
                            .callback = fill,
                            .userdata = speaker->mixer};
    /* Asked for a device when there is none, ALSA fills the terminal with complaints. */
    if (SDL_GetNumAudioDevices(false) != 0)
        speaker->device = SDL_OpenAudioDevice(NULL, false, &wanted, NULL, 0);
    if (speaker->device)
        SDL_PauseAudioDevice(speaker->device, false);
}

void speaker_play(Speaker *speaker, Programme programme, Cue cue)
{
    if (!speaker->has_tried && (programme.music || programme.cues))
        open_device(speaker);
    if (!speaker->device)
        return;
    SDL_LockAudioDevice(speaker->device);
    mixer_follow(speaker->mixer, programme);
    mixer_cue(speaker->mixer, cue);
    SDL_UnlockAudioDevice(speaker->device);
}

void speaker_close(Speaker *speaker)
{
    if (speaker->device) {
        speaker_play(speaker, (Programme){0}, CUE_NONE);
        SDL_Delay(FADE_MILLISECONDS);
        SDL_CloseAudioDevice(speaker->device);
    }
    if (speaker->mixer)
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    free(speaker->mixer);
    *speaker = (Speaker){0};
}
