/* SDL's disk driver stands for a device, which is a named pipe. */
#include "audio/speaker.h"
#include "support/scratch.h"

#include <SDL.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

/* Only a failure waits this long. */
enum { PATIENCE = 60000, MOST_SAMPLES = 60 * SAMPLE_RATE };

/* Plugs the device in, listens until there is music, and pulls it out. */
static void hear_music(Scratch *scratch)
{
    const char *socket = scratch_path(scratch, "socket"), *loose = scratch_path(scratch, "loose");
    Error error;
    assert_done(file_make_folder(loose, &error), error);
    assert_int_equal(mkfifo(scratch_path(scratch, "loose/device"), 0600), 0);
    int device = open(scratch_path(scratch, "loose/device"), O_RDONLY | O_NONBLOCK);
    assert_int_equal(rename(loose, socket), 0);

    Sample sample = {0};
    for (int heard = 0; sample.left < 0.01F; heard++) {
        assert_true(heard < MOST_SAMPLES);
        assert_int_equal(poll(&(struct pollfd){device, POLLIN}, 1, PATIENCE), 1);
        assert_int_equal(read(device, &sample, sizeof sample), sizeof sample);
    }
    assert_int_equal(unlink(scratch_path(scratch, "socket/device")) || rmdir(socket), 0);
    close(device);
}

/* SDL announces a driver's devices each time that it is started, so the second follows a failure.
 */
static void await_failure_to_open(void)
{
    SDL_Event event;
    for (int starts = 0; starts < 2;) {
        assert_true(SDL_WaitEventTimeout(&event, PATIENCE));
        starts += event.type == SDL_AUDIODEVICEADDED && !event.adevice.iscapture;
    }
}

static void sound_comes_with_a_device_and_comes_back_while_nobody_calls(void **fixture)
{
    Scratch *scratch = *fixture;
    signal(SIGPIPE, SIG_IGN);
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", scratch_path(scratch, "socket/device"), 1);
    assert_int_equal(SDL_Init(SDL_INIT_EVENTS), 0);
    Speaker *speaker = speaker_new();
    speaker_play(speaker, (Programme){THEME_TITLE, 100, 100}, CUE_NONE);
    await_failure_to_open();
    hear_music(scratch);
    hear_music(scratch);
    speaker_free(speaker);
    SDL_Quit();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(sound_comes_with_a_device_and_comes_back_while_nobody_calls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
