// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/check/HeaderServer.h"
#include "core/ast/ClangInternals.h"
#include "driver/check/ForkGroup.h"
#include "driver/files/Paths.h"
#include "clang/Sema/Sema.h"
#include "llvm/Support/Path.h"
#include <cstdio>
#include <sys/socket.h>
#include <unistd.h>

using namespace llvm;

namespace tilelint {
namespace {

/// For the header, and for each text.
constexpr unsigned ServerSeconds = 600;

FileResult replyWith(Expected<std::string> Answer) {
  FileResult Reply = failedResult(Answer.takeError());
  if (Reply.Failure.empty())
    Reply.Records.push_back({{}, "", std::move(*Answer)});
  return Reply;
}

/// The server's side.
class Service {
public:
  Service(const Pass &P, const Options &Opts, TextTrial &Trial, Child Self,
          int Requests)
      : P(P), Opts(Opts), Trial(Trial), Self(Self),
        Requests(::fdopen(Requests, "r")) {}

  [[noreturn]] void run(const std::string &Header, StringRef Epilogue) {
    std::string Folder = sys::path::parent_path(Header).str();
    bool HasEpilogue = false;
    parseAfterHeaders(
        P, {Folder, {'"' + Header + '"'}}, Depth::Classes,
        [&](const ParsedHeaders &SoFar) -> Continuation {
          // The parser reads one token ahead, which the semicolon spares.
          if (!std::exchange(HasEpilogue, true))
            return SharedHeaders{Folder, {}, {Epilogue.str(), ";"}};
          return serve(SoFar.Semantics);
        },
        [&](const ParsedFile &File) {
          Self.send(replyWith(Trial.answer(File)));
          Child::exit();
        });
    if (!IsServing)
      Self.send(whyNotParsed(Header));
    Child::exit();
  }

private:
  FileResult whyNotParsed(const std::string &Header) const {
    std::string Errors;
    if (Error E = parse(P, Header, Depth::Classes, [&](const ParsedFile &File) {
          Errors = File.Errors.Text;
        }))
      Errors = toString(std::move(E));
    return failedResult(createStringError(displayPath(Header) +
                                          " does not compile\n" +
                                          StringRef(Errors).rtrim()));
  }

  /// Returns only in a fork.
  Continuation serve(clang::Sema &S) {
    IsServing = true;
    Child::liftTimeLimit();
    // What the header asks for itself belongs to no text.
    forgetQueuedInstantiations(S);
    Out.emplace(S.getSourceManager(), Opts, Nowhere);
    TU.emplace(
        unitOf({S.getASTContext(), S.getPreprocessor(), NoErrors}, P, *Out));
    Trial.prepare(*TU);
    Self.send({});
    char *Line = nullptr;
    for (size_t Room = 0; ::getline(&Line, &Room, Requests) > 0;)
      if (std::optional<NextText> InFork = forkFor(Line))
        return *InFork;
    Child::exit();
  }

  std::optional<NextText> forkFor(StringRef Request) {
    for (Depth Level : {Depth::Names, Depth::Classes}) {
      Child Fork = Child::fork(ServerSeconds);
      if (Fork.isThisProcess()) {
        Self = Fork;
        Expected<std::string> Text = Trial.textFor(Request);
        if (Text)
          return NextText{std::move(*Text), Level};
        Self.send(failedResult(Text.takeError()));
        Child::exit();
      }
      // Its end takes as long as its work, and need not be waited for first.
      std::optional<FileResult> Reply = Fork.receive();
      if (Reply)
        Self.send(*Reply);
      FileResult Death = failedResult(Fork.wait());
      if (Reply)
        break;
      if (Death.Failure.empty() && Level == Depth::Names)
        continue;
      if (Death.Failure.empty())
        Death.Failure = "Clang ended without a result";
      Self.send(std::move(Death));
      break;
    }
    return std::nullopt;
  }

  const Pass &P;
  const Options &Opts;
  TextTrial &Trial;
  Child Self;
  FILE *Requests;
  bool IsServing = false;
  NullSink Nowhere;
  const CompileErrors NoErrors = {};
  std::optional<Reporter> Out;
  std::optional<Unit> TU;
};

} // namespace

HeaderServer::HeaderServer(const Pass &P, const Options &Opts,
                           const std::string &Header, StringRef Epilogue,
                           TextTrial &Trial) {
  // Unlike a pipe, it can be shut while later forks have copies.
  int Ends[2];
  if (::socketpair(AF_UNIX, SOCK_STREAM, 0, Ends) != 0) {
    Failure = "cannot start a process: " + errnoAsErrorCode().message();
    return;
  }
  Process = Child::fork(ServerSeconds);
  if (Process.isThisProcess())
    Service(P, Opts, Trial, Process, Ends[1]).run(Header, Epilogue);
  ::close(Ends[1]);
  Requests = Ends[0];
  std::optional<FileResult> Ready = Process.receive();
  Failure = Ready ? Ready->Failure
                  : "Clang crashed or hung on " + displayPath(Header);
}

HeaderServer::~HeaderServer() {
  if (Requests < 0)
    return;
  ::shutdown(Requests, SHUT_WR);
  ::close(Requests);
  consumeError(Process.wait());
}

Expected<std::string> HeaderServer::ask(StringRef Request) {
  std::string Line = Request.str() + "\n";
  std::optional<FileResult> Reply;
  if (Failure.empty() &&
      ::send(Requests, Line.data(), Line.size(), MSG_NOSIGNAL) ==
          static_cast<ssize_t>(Line.size()))
    Reply = Process.receive();
  if (!Reply && Failure.empty())
    Failure = "the process that parsed the header has ended";
  if (!Reply || Reply->Records.empty())
    return createStringError(Reply ? Reply->Failure : Failure);
  return Reply->Records.front().Contents;
}

} // namespace tilelint
