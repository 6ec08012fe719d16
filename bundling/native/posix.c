/* The program `nyango` of Linux and macOS, which becomes the bundle's Python.
 *
 * File managers run a program on a double click, where they would open a script in an editor.
 * PYTHON is the interpreter's path from this program's folder.
 */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

int main(int count, char **given) {
    char self[PATH_MAX] = "/proc/self/exe";
#ifdef __APPLE__
    uint32_t size = sizeof self;
    _NSGetExecutablePath(self, &size);
#endif
    char python[PATH_MAX + sizeof PYTHON];
    if (!realpath(self, python)) {
        perror("nyango: cannot find its own folder");
        return 1;
    }
    strcpy(strrchr(python, '/') + 1, PYTHON);

    char **args = calloc(count + 4, sizeof *args);
    args[0] = python;
    args[1] = "-I";
    args[2] = "-c";
    args[3] = "import sys, nyango_start; sys.exit(nyango_start.main(sys.argv[1:]))";
    for (int i = 1; i < count; i++) args[i + 3] = given[i];
    execv(python, args);
    perror(python);
    fputs("nyango: keep this program in its folder, or unpack the whole archive again\n", stderr);
    return 1;
}
