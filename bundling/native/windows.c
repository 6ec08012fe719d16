/* Nyango.exe and nyango.com, which run the bundle's Python inside their own process.
 *
 * So the taskbar and the Task Manager show the game, and a pinned icon starts it again.
 * CONSOLE is defined for nyango.com. Neither needs a C runtime.
 */
#include <windows.h>

#include <shellapi.h>

#define LONGEST_PATH 32768

/* In this process, sys.executable would otherwise be the launcher, which runs no script. */
#ifdef CONSOLE
#define INTERPRETER L"python.exe"
#else
#define INTERPRETER L"pythonw.exe"
#endif
#define START                                                                    \
    L"import sys, nyango_start\n"                                                \
    L"sys.executable = sys._base_executable = sys.prefix + '\\\\" INTERPRETER L"'\n" \
    L"sys.exit(nyango_start.main(sys.argv[1:]))"

static WCHAR path[LONGEST_PATH + 64];

/* The usual cause is a double click inside the zip, which unpacks the one file alone. */
static void fail(void) {
#ifdef CONSOLE
    static const char text[] = "nyango: the folder 'runtime' is missing or damaged; "
                               "unpack the whole zip again\r\n";
    DWORD written;
    WriteFile(GetStdHandle(STD_ERROR_HANDLE), text, sizeof text - 1, &written, NULL);
#else
    const WCHAR *text =
        PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_JAPANESE
            ? L"「runtime」フォルダがないか、壊れています。\n\n"
              L"zip を右クリックして「すべて展開」を選び、できたフォルダの Nyango を開いてください。"
            : L"The folder \"runtime\" is missing or damaged.\n\n"
              L"Right-click the zip, choose Extract All, and open Nyango in the new folder.";
    MessageBoxW(NULL, text, L"Nyango", MB_ICONERROR | MB_SETFOREGROUND);
#endif
    ExitProcess(1);
}

void start(void) {
    DWORD end = GetModuleFileNameW(NULL, path, LONGEST_PATH);
    while (end && path[end - 1] != L'\\') end--;
    lstrcpyW(path + end, L"runtime");
    AddDllDirectory(path); /* Extension modules look there for the Visual C++ runtime. */
    /* Without its library, Python would end without a word. */
    lstrcpyW(path + end, L"runtime\\Lib\\site-packages\\nyango_start\\__init__.py");
    if (GetFileAttributesW(path) == INVALID_FILE_ATTRIBUTES) fail();
    lstrcpyW(path + end, L"runtime\\" PYTHON_DLL);
    HMODULE python = LoadLibraryExW(path, NULL, LOAD_WITH_ALTERED_SEARCH_PATH);
    int (*run)(int, WCHAR **) = python ? (void *)GetProcAddress(python, "Py_Main") : NULL;
    if (!run) fail();

    int count;
    WCHAR **given = CommandLineToArgvW(GetCommandLineW(), &count);
    WCHAR **args = LocalAlloc(LPTR, (count + 4) * sizeof *args);
    args[0] = given[0];
    args[1] = L"-I";
    args[2] = L"-c";
    args[3] = START;
    for (int i = 1; i < count; i++) args[i + 3] = given[i];
    ExitProcess(run(count + 3, args));
}
