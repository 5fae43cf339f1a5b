#include "audio/speaker.h"

#include "base/hash.h"
#include "base/memory.h"

#include <SDL.h>
#include <stdbool.h>

/* About 40 ms: prompt enough for a cue, and long enough to ride out a busy frame. */
enum { BUFFER_SAMPLES = 2048, FADE_MILLISECONDS = 250, WATCH_MILLISECONDS = 1000 };

struct Speaker {
    SDL_mutex *lock; /* of the mixer */
    Mixer *mixer;
    _Atomic bool is_heard;

    SDL_Thread *watcher; /* which alone touches the device */
    SDL_sem *closing;
    uint64_t offer; /* a hash of the driver and devices that it last found */
    unsigned times_offered;
};

Speaker *speaker_new(void)
{
    Speaker *speaker = NEW(Speaker, 1);
    speaker->lock = SDL_CreateMutex();
    speaker->mixer = mixer_new(SDL_GetPerformanceCounter());
    speaker->closing = SDL_CreateSemaphore(0);
    return speaker;
}

static void fill(void *context, Uint8 *bytes, int size)
{
    Speaker *speaker = context;
    SDL_LockMutex(speaker->lock);
    mixer_render(speaker->mixer, (void *)bytes, size / (int)sizeof(Sample));
    SDL_UnlockMutex(speaker->lock);
}

/* ALSA complains on the terminal whenever it fails to open a device. So it is not asked when it
 * lists none, and the same list is tried only the first, second, fourth time, and so on. */
static bool is_worth_trying(Speaker *speaker)
{
    int devices = SDL_GetNumAudioDevices(false);
    uint64_t offer = hash_string((uint64_t)devices, SDL_GetCurrentAudioDriver());
    unsigned times = offer == speaker->offer ? speaker->times_offered + 1 : 1;
    speaker->offer = offer;
    speaker->times_offered = times;
    return devices != 0 && (times & (times - 1)) == 0;
}

static bool rest_unless_closing(Speaker *speaker)
{
    return SDL_SemWaitTimeout(speaker->closing, WATCH_MILLISECONDS) == SDL_MUTEX_TIMEDOUT;
}

/* Returns true when there is no device, or no longer, and false when the speaker is closing. */
static bool play_on_device(Speaker *speaker)
{
    SDL_AudioSpec wanted = {.freq = SAMPLE_RATE,
                            .format = AUDIO_F32SYS,
                            .channels = 2,
                            .samples = BUFFER_SAMPLES,
                            .callback = fill,
                            .userdata = speaker};
    SDL_AudioDeviceID device =
        is_worth_trying(speaker) ? SDL_OpenAudioDevice(NULL, false, &wanted, NULL, 0) : 0;
    if (!device)
        return rest_unless_closing(speaker);

    speaker->times_offered = 0;
    speaker->is_heard = true;
    SDL_PauseAudioDevice(device, false);
    bool goes_on;
    do
        goes_on = rest_unless_closing(speaker);
    while (goes_on && SDL_GetAudioDeviceStatus(device) == SDL_AUDIO_PLAYING);
    speaker->is_heard = false;
    SDL_CloseAudioDevice(device);
    return goes_on;
}

/* SDL's audio is started afresh for each try. Its events would tell of a new device, but not of a
 * sound server that has been started, or started again. */
static int watch(void *context)
{
    Speaker *speaker = context;
    for (bool goes_on = true; goes_on;) {
        if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
            goes_on = play_on_device(speaker);
            SDL_QuitSubSystem(SDL_INIT_AUDIO);
        } else {
            goes_on = rest_unless_closing(speaker);
        }
    }
    return 0;
}

void speaker_play(Speaker *speaker, Programme programme, Cue cue)
{
    SDL_LockMutex(speaker->lock);
    mixer_follow(speaker->mixer, programme);
    /* Or all that went unheard would sound at once when a device came. */
    if (speaker->is_heard)
        mixer_cue(speaker->mixer, cue);
    SDL_UnlockMutex(speaker->lock);
    if (!speaker->watcher && (programme.music || programme.cues))
        speaker->watcher = SDL_CreateThread(watch, "speaker", speaker);
}

void speaker_free(Speaker *speaker)
{
    speaker_play(speaker, (Programme){0}, CUE_NONE);
    if (speaker->is_heard)
        SDL_Delay(FADE_MILLISECONDS);
    SDL_SemPost(speaker->closing);
    SDL_WaitThread(speaker->watcher, NULL);
    SDL_DestroySemaphore(speaker->closing);
    SDL_DestroyMutex(speaker->lock);
    free(speaker->mixer);
    free(speaker);
}
