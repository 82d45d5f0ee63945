// The little of Android's C libraries that glibc lacks. The "native window" is an X11 window.
#include <errno.h>
#include <stdio.h>
#include <unistd.h>

void *XOpenDisplay(const char *name);
unsigned long XDefaultRootWindow(void *display);
unsigned long XCreateSimpleWindow(void *display, unsigned long parent, int x, int y, unsigned width, unsigned height,
                                  unsigned border, unsigned long border_colour, unsigned long colour);
int XMapWindow(void *display, unsigned long window);
int XSync(void *display, int discard);

int *__errno(void) { return &errno; }

int __android_log_write(int priority, const char *tag, const char *text) {
    return fprintf(stderr, "%d %s: %s\n", priority, tag, text);
}

unsigned long ANativeWindow_fromSurface(void *env, void *surface) {
    void *display = XOpenDisplay(NULL);
    unsigned long window = XCreateSimpleWindow(display, XDefaultRootWindow(display), 0, 0, 540, 1080, 0, 0, 0);
    XMapWindow(display, window);
    XSync(display, 0);
    return window;
}

void ANativeWindow_release(void *window) {}

// There is no sound here: the audio thread waits for its engine for ever.
const void *SL_IID_BUFFERQUEUE, *SL_IID_ENGINE, *SL_IID_PLAY;

unsigned slCreateEngine(void) {
    for (;;) pause();
}
