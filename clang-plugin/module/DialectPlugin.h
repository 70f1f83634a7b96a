// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Has a host read a command of `tilelint database` as `check` would. Each
/// module registers it, and it does nothing with any other command.

#ifndef TILELINT_MODULE_DIALECTPLUGIN_H
#define TILELINT_MODULE_DIALECTPLUGIN_H

#include "clang/Frontend/FrontendAction.h"

namespace tilelint {

class DialectPlugin : public clang::PluginASTAction {
public:
  static constexpr const char *Name = "tilelint-dialects",
                              *Description =
                                  "reads vendors' code with stock Clang";

private:
  ActionType getActionType() override { return AddBeforeMainAction; }
  bool ParseArgs(const clang::CompilerInstance &,
                 const std::vector<std::string> &) override {
    return true;
  }
  std::unique_ptr<clang::ASTConsumer>
  CreateASTConsumer(clang::CompilerInstance &CI, llvm::StringRef) override;
};

} // namespace tilelint

#endif // TILELINT_MODULE_DIALECTPLUGIN_H
