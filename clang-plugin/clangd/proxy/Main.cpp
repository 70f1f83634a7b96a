// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// `tilelint-proxy [--no-plugin=MESSAGE] COMMAND...` runs a clangd, and stands
/// between it and the editor. The script tilelint-clangd starts it.

#include "clangd/proxy/Session.h"
#include "core/JSONText.h"
#include "core/Program.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CrashRecoveryContext.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/ThreadPool.h"
#include <csignal>
#include <cstdio>
#include <fcntl.h>
#include <mutex>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

using namespace llvm;

namespace tilelint::editor {
namespace {

struct FramedMessage {
  std::string Header, Body;
};

/// Whatever is malformed ends up in a header, so that it is passed on too.
std::optional<FramedMessage> receive(FILE *From) {
  constexpr size_t MaxLength = size_t{1} << 30;
  FramedMessage Next;
  size_t Length = 0, LineStart = 0;
  for (int C = 0; C != EOF;) {
    C = getc_unlocked(From);
    Next.Header += static_cast<char>(C);
    if (C != '\n')
      continue;
    StringRef Line = StringRef(Next.Header).substr(LineStart).trim();
    LineStart = Next.Header.size();
    if (Line.empty()) {
      Next.Body.resize(Length <= MaxLength ? Length : 0);
      Next.Body.resize(std::fread(Next.Body.data(), 1, Next.Body.size(), From));
      return Next;
    }
    if (Line.consume_front_insensitive("Content-Length:"))
      to_integer(Line.trim(), Length, 10);
  }
  return std::nullopt;
}

FramedMessage frameOf(const json::Value &Message) {
  std::string Body = formatv("{0}", Message);
  return {formatv("Content-Length: {0}\r\n\r\n", Body.size()), Body};
}

void send(const FramedMessage &Message, FILE *To) {
  std::string Bytes = Message.Header + Message.Body;
  std::fwrite(Bytes.data(), 1, Bytes.size(), To);
  std::fflush(To);
}

/// The JSON that the command prints, or else a report of why it did not.
json::Value runTilelint(ArrayRef<StringRef> Subcommand, const Job &Work) {
  static int Anchor;
  std::string Command =
      (sys::path::parent_path(sys::fs::getMainExecutable(nullptr, &Anchor)) +
       "/tilelint")
          .str();
  SmallVector<StringRef> Words = {Command};
  append_range(Words, Subcommand);
  append_range(Words, Work.Arguments);
  Expected<ProgramOutput> Ran = runProgram(Words, Work.Text);
  if (Ran)
    if (auto Printed = expectedToOptional(json::parse(Ran->Output)))
      return std::move(*Printed);
  return json::Object{
      {"failures",
       json::Array{json::Object{
           {"reason",
            jsonText(Ran ? Ran->Errors : toString(Ran.takeError()))}}}}};
}

class Proxy {
public:
  Proxy(Session State, FILE *ToServer, int FromPlugin)
      : State(std::move(State)), ToServer(ToServer), FromPlugin(FromPlugin) {}

  void relayEditor() {
    while (std::optional<FramedMessage> Next = receive(stdin)) {
      std::vector<Job> Jobs;
      safely([&] { Jobs = State.fromEditor(Next->Body); });
      // A first parse with the wrong command would flash its errors.
      bool IsFirst = !Jobs.empty() && Jobs.front().IsFirst;
      if (IsFirst)
        lookUp(Jobs.front());
      tellServer(*Next);
      for (const Job &Work : drop_begin(Jobs, IsFirst))
        queue(&Proxy::lookUp, Work);
    }
    std::lock_guard Guard(ServerLock);
    std::fclose(std::exchange(ToServer, nullptr));
  }

  void relayServer(FILE *FromServer) {
    while (std::optional<FramedMessage> Next = receive(FromServer))
      tellEditor(std::move(Next), [&](StringRef Body) {
        // The plugin has written before clangd answers from that parse.
        readPlugin();
        return State.fromServer(Body);
      });
  }

  /// A full pipe would stop clangd.
  void drainPlugin() {
    for (pollfd Pipe = {FromPlugin, POLLIN, 0}; !(Pipe.revents & ~POLLIN);) {
      poll(&Pipe, 1, /*timeout=*/-1);
      safely([&] { readPlugin(); });
    }
  }

private:
  /// After a crash in \p Work, the message goes on as it is.
  void safely(function_ref<void()> Work) {
    std::lock_guard Guard(StateLock);
    if (!CrashRecoveryContext().RunSafely(Work))
      errs() << "tilelint-proxy: crashed on a message, and passed it on\n";
  }

  void readPlugin() {
    char Buffer[1 << 14];
    for (ssize_t Size = 0;
         (Size = read(FromPlugin, Buffer, sizeof Buffer)) > 0;)
      for (char C : StringRef(Buffer, Size))
        if (C == '\n')
          State.fromPlugin(std::exchange(LineOfPlugin, ""));
        else
          LineOfPlugin += C;
  }

  void tellServer(const FramedMessage &Message) {
    std::lock_guard Guard(ServerLock);
    if (ToServer)
      send(Message, ToServer);
  }

  void tellEditor(std::optional<FramedMessage> Message,
                  function_ref<std::optional<json::Value>(StringRef)> Amend) {
    // An editor that is slow to read must still be heard, so this is not the
    // lock of the state.
    std::lock_guard Guard(EditorLock);
    safely([&] {
      if (std::optional<json::Value> Amended =
              Amend(Message ? StringRef(Message->Body) : ""))
        Message = frameOf(*Amended);
    });
    if (Message)
      send(*Message, stdout);
  }

  void queue(void (Proxy::*Step)(const Job &), const Job &Work) {
    Background.async([this, Step, Work] {
      bool IsLatest = false;
      safely([&] { IsLatest = State.isLatest(Work); });
      if (IsLatest)
        (this->*Step)(Work);
    });
  }

  void lookUp(const Job &Work) {
    json::Value Entries =
        runTilelint({"database", "--for-editor", "-o", "-"}, Work);
    Session::Outcome Next;
    safely([&] { Next = State.fromDatabase(Work, Entries); });
    if (Next.ToServer)
      tellServer(frameOf(*Next.ToServer));
    if (Next.NeedsCheck)
      queue(&Proxy::check, Work);
  }

  void check(const Job &Work) {
    // The buffer need not be what the disk has.
    json::Value Report = runTilelint(
        {"check", "--contents=-", "--format=json", "--no-baseline"}, Work);
    tellEditor(std::nullopt,
               [&](StringRef) { return State.fromCheck(Work, Report); });
  }

  std::mutex StateLock, EditorLock, ServerLock;
  /// One at a time, so that the last save has the last word.
  StdThreadPool Background{hardware_concurrency(1)};
  Session State;
  FILE *ToServer;
  int FromPlugin;
  std::string LineOfPlugin;
};

struct Server {
  pid_t Process;
  FILE *Input, *Output;
};

std::optional<Server> start(char **Command) {
  int Input[2], Output[2];
  if (pipe2(Input, O_CLOEXEC) != 0 || pipe2(Output, O_CLOEXEC) != 0)
    return std::nullopt;
  posix_spawn_file_actions_t Pipes;
  posix_spawn_file_actions_init(&Pipes);
  posix_spawn_file_actions_adddup2(&Pipes, Input[0], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&Pipes, Output[1], STDOUT_FILENO);
  pid_t Process = 0;
  errno = posix_spawnp(&Process, Command[0], &Pipes, nullptr, Command, environ);
  if (errno != 0)
    return std::nullopt;
  close(Input[0]);
  close(Output[1]);
  return Server{Process, fdopen(Input[1], "w"), fdopen(Output[0], "r")};
}

} // namespace
} // namespace tilelint::editor

int main(int Argc, char **Argv) {
  using namespace tilelint::editor;
  StringRef Warning = Argc > 1 ? Argv[1] : "";
  bool HasPlugin = !Warning.consume_front("--no-plugin=");
  char **Command = Argv + (HasPlugin ? 1 : 2);
  if (!*Command) {
    errs() << "tilelint-proxy: run tilelint-clangd, which starts this\n";
    return 2;
  }
  int Notes[2];
  std::optional<Server> Clangd;
  if (pipe(Notes) == 0) {
    fcntl(Notes[0], F_SETFD, FD_CLOEXEC);
    fcntl(Notes[0], F_SETFL, O_NONBLOCK);
    setenv(AnnotationsVariable, itostr(Notes[1]).c_str(), /*replace=*/1);
    Clangd = start(Command);
    close(Notes[1]);
  }
  if (!Clangd) {
    std::perror(*Command);
    return 2;
  }
  std::signal(SIGPIPE, SIG_IGN);
  CrashRecoveryContext::Enable();
  if (!HasPlugin)
    send(frameOf(json::Object{
             {"jsonrpc", "2.0"},
             {"method", "window/showMessage"},
             {"params",
              json::Object{{"type", 2},
                           {"message", tilelint::jsonText(Warning)}}}}),
         stdout);

  Settings Given(SmallVector<StringRef>(Command, Argv + Argc));
  Proxy Between({HasPlugin, std::move(Given)}, Clangd->Input, Notes[0]);
  std::thread([&] { Between.relayEditor(); }).detach();
  std::thread([&] { Between.drainPlugin(); }).detach();
  Between.relayServer(Clangd->Output);
  int Status = 0;
  waitpid(Clangd->Process, &Status, 0);
  // The other threads may be waiting for the editor or for a check.
  std::_Exit(WIFEXITED(Status) ? WEXITSTATUS(Status) : 128 + WTERMSIG(Status));
}
