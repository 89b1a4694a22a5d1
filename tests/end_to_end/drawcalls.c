/*
 * Stands in for libGL, through SDL_OPENGL_LIBRARY, and prints each frame's number of draw calls.
 */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>
#include <string.h>

static int calls;

static void *real(const char *name)
{
    static void *(*find)(const char *);
    if (!find)
        find = dlsym(dlopen("libGL.so.1", RTLD_NOW | RTLD_GLOBAL), "glXGetProcAddressARB");
    return find(name);
}

static void draw(unsigned mode, int first, int count)
{
    calls++;
    ((__typeof__(&draw))real("glDrawArrays"))(mode, first, count);
}

static void swap(void *display, unsigned long window)
{
    fprintf(stderr, "draw calls: %d\n", calls);
    calls = 0;
    ((__typeof__(&swap))real("glXSwapBuffers"))(display, window);
}

int glXQueryExtension(void *display, int *error, int *event)
{
    return ((__typeof__(&glXQueryExtension))real("glXQueryExtension"))(display, error, event);
}

void *glXGetProcAddressARB(const char *name)
{
    return !strcmp(name, "glDrawArrays") ? (void *)draw : !strcmp(name, "glXSwapBuffers") ? (void *)swap : real(name);
}
