/*
 * Starts rackql on Windows, with the Java of its download. It is built twice: as bin\rackql.exe for
 * a console, and with WITHOUT_CONSOLE as a program that has none. ../run.sh does the same
 * elsewhere.
 *
 * Arguments must arrive as they were typed, which no ready-made launcher does. A batch file drops
 * ^, java.exe expands ? and * and turns letters such as Z-with-a-dot into others, and the launcher
 * of jpackage loses quotation marks. So Java is loaded into this process and given the UTF-16.
 */
#include <jni.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#ifdef WITHOUT_CONSOLE
static const bool has_console = false;
#else
static const bool has_console = true;
#endif

enum { FAILURE = 3, MAX_OPTIONS = 128, MAX_TEXT = 32768 };

static wchar_t installation[MAX_TEXT];
static wchar_t **arguments;
static int argument_count;
static JavaVMOption options[MAX_OPTIONS];
static int option_count;
static char java_said[MAX_TEXT];

static _Noreturn void fail(const char *message) {
  if (has_console) {
    fprintf(stderr, "%s\n", message);
  } else {
    MessageBoxA(NULL, message, "rackql cannot start", MB_ICONERROR | MB_SETFOREGROUND);
  }
  exit(FAILURE);
}

static void find_installation(void) {
  GetModuleFileNameW(NULL, installation, MAX_TEXT - MAX_PATH);
  for (int levels = has_console ? 2 : 1; levels > 0 && wcsrchr(installation, L'\\'); levels--) {
    *wcsrchr(installation, L'\\') = 0;
  }
}

/* The result lasts until the next call. */
static const wchar_t *installed(const wchar_t *file) {
  static wchar_t path[MAX_TEXT];
  return wcscat(wcscpy(path, installation), file);
}

static void *function(HMODULE library, const char *name) {
  return library ? (void *)GetProcAddress(library, name) : NULL;
}

/* Splits the command line by today's rules, under which "" within quotes is one quotation mark. */
static void read_arguments(void) {
  enum { WITHOUT_WILDCARDS = 1 };
  HMODULE c_library = LoadLibraryW(L"ucrtbase.dll");
  int (*split)(int) = function(c_library, "_configure_wide_argv");
  int *(*count)(void) = function(c_library, "__p___argc");
  wchar_t ***(*values)(void) = function(c_library, "__p___wargv");
  if (!split || !count || !values || split(WITHOUT_WILDCARDS) != 0) {
    fail("rackql needs Windows 10 or later.");
  }
  argument_count = *count() - 1;
  arguments = *values() + 1;
}

static bool has_argument(const wchar_t *wanted) {
  for (int i = 0; i < argument_count; i++) {
    if (wcscmp(arguments[i], wanted) == 0) {
      return true;
    }
  }
  return false;
}

/* The command, at 0, or its subcommand, at 1, past the options that every command takes. */
static const wchar_t *command_word(int place) {
  for (int i = 0; i < argument_count; i++) {
    const wchar_t *word = arguments[i];
    if (!wcscmp(word, L"--db") || !wcscmp(word, L"-l") || !wcscmp(word, L"--lexicon")) {
      i++;
    } else if (word[0] != L'-' && place-- == 0) {
      return word;
    }
  }
  return L"";
}

static bool is_long_work(void) {
  FILE *list = _wfopen(installed(L"\\lib\\launcher\\long-work.txt"), L"r");
  bool is_long = has_argument(L"-");
  wchar_t line[MAX_PATH];
  while (list && fgetws(line, MAX_PATH, list)) {
    wchar_t first[MAX_PATH] = L"", second[MAX_PATH] = L"";
    if (swscanf(line, L"%ls %ls", first, second) > 0 && !wcscmp(first, command_word(0))) {
      is_long |= !second[0] || !wcscmp(second, command_word(1)) ||
                 (second[0] == L'-' && has_argument(second));
    }
  }
  if (list) {
    fclose(list);
  }
  return is_long;
}

static void add_option(const char *text, void *hook) {
  if (option_count == MAX_OPTIONS) {
    fail("RACKQL_OPTS has too many options.");
  }
  options[option_count++] = (JavaVMOption){strdup(text), hook};
}

static void add_options(const char *separated_by_spaces) {
  char *copy = strdup(separated_by_spaces);
  for (char *each = strtok(copy, " "); each; each = strtok(NULL, " ")) {
    add_option(each, NULL);
  }
  free(copy);
}

static const char *variable(const char *name) { return getenv(name) ? getenv(name) : ""; }

/* Java refuses to be given two collectors. */
static bool names_collector(const char *name) {
  const char *option = strstr(variable(name), "-XX:+Use");
  return option && strstr(option, "GC");
}

static void add_terminals(void) {
  const DWORD streams[] = {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
  char option[32] = "-Drackql.terminals=";
  for (int i = 0; i < 3; i++) {
    DWORD mode;
    if (GetConsoleMode(GetStdHandle(streams[i]), &mode)) {
      option[strlen(option)] = (char)('0' + i);
    }
  }
  add_option(option, NULL);
}

static jint JNICALL keep_what_java_says(FILE *stream, const char *format, va_list values) {
  (void)stream;
  size_t used = strlen(java_said);
  return vsnprintf(java_said + used, MAX_TEXT - used, format, values);
}

static _Noreturn void JNICALL java_failed(void) {
  fail(java_said[0] ? java_said : "The Java in rackql's folder does not start.");
}

static void choose_options(bool is_command, bool is_server) {
  add_options("-Djdk.module.main=dev.rackql -Xlog:disable -XX:-UsePerfData");
  add_options(!is_command || is_long_work()
                  ? "-XX:InitialRAMPercentage=4"
                  : "-XX:TieredStopAtLevel=1 -XX:CompileThresholdScaling=2"
                    " -XX:Tier3BackEdgeThreshold=3000");
  if (!names_collector("RACKQL_OPTS") && !names_collector("JAVA_TOOL_OPTIONS") &&
      !names_collector("_JAVA_OPTIONS")) {
    bool is_move = !wcscmp(command_word(0), L"study") && !wcscmp(command_word(1), L"move");
    add_options(is_server                       ? "-XX:+UseG1GC -XX:MaxGCPauseMillis=40"
                : is_move || has_argument(L"-") ? "-XX:+UseParallelGC"
                                                : "-XX:+UseSerialGC");
  }
  add_terminals();
  if (!has_console) {
    add_option("vfprintf", keep_what_java_says);
    add_option("abort", java_failed);
  }
  add_options(variable("RACKQL_OPTS"));
}

static void run_java(const char *main_class) {
  SetDllDirectoryW(installed(L"\\runtime\\bin"));
  jint(JNICALL * create)(JavaVM **, JNIEnv **, JavaVMInitArgs *) =
      function(LoadLibraryW(installed(L"\\runtime\\bin\\server\\jvm.dll")), "JNI_CreateJavaVM");
  if (!create) {
    fail(
        "Part of rackql's folder is missing. Unpack the whole zip file, with Extract All, and"
        " start rackql from the folder that this makes.");
  }
  JavaVM *vm;
  JNIEnv *java;
  if (create(&vm, &java, &(JavaVMInitArgs){JNI_VERSION_10, option_count, options, false})) {
    java_failed();
  }

  jclass entry = (*java)->FindClass(java, main_class);
  if (entry) {
    jclass string = (*java)->FindClass(java, "java/lang/String");
    jobjectArray values = (*java)->NewObjectArray(java, argument_count, string, NULL);
    for (int i = 0; i < argument_count; i++) {
      jstring value = (*java)->NewString(java, arguments[i], (jsize)wcslen(arguments[i]));
      (*java)->SetObjectArrayElement(java, values, i, value);
      (*java)->DeleteLocalRef(java, value);
    }
    jmethodID method = (*java)->GetStaticMethodID(java, entry, "main", "([Ljava/lang/String;)V");
    if (method) {
      (*java)->CallStaticVoidMethod(java, entry, method, values);
    }
  }
  if ((*java)->ExceptionCheck(java)) {
    (*java)->ExceptionDescribe(java);
    fail("rackql failed. If that happens again, unpack the download afresh.");
  }
  (*vm)->DestroyJavaVM(vm);
}

int main(void) {
  /* The server names another entry point for the process that runs a user's SQL. */
  const char *named = variable("RACKQL_MAIN");
  const char *usual = has_console ? "cli.Main" : "cli.DoubleClick";
  char main_class[MAX_PATH];
  snprintf(main_class, sizeof main_class, "dev.rackql.internal.%s", named[0] ? named : usual);
  for (char *dot; (dot = strchr(main_class, '.'));) {
    *dot = '/';
  }

  find_installation();
  read_arguments();
  bool is_server = !named[0] && (!has_console || !wcscmp(command_word(0), L"serve"));
  choose_options(has_console && !named[0], is_server);
  run_java(main_class);
  return 0;
}
