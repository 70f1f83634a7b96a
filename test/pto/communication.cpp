// RUN: %lint -Xclang -verify -Xclang -verify-ignore-unexpected=note %opt-target=a2a3 %s

#include "pto-ascend.h"
using namespace pto;
using Columns = GlobalTensor<float, Shape<1, 1, 1, 8, 8>, Stride<64, 64, 64, 1, 8>, Layout::DN>;

void calls(Matrix<float, 8, 8> &Floats, Matrix<int, 8, 8> &Ints, Columns &Other, Vec<float, 8, 8> &Stage, Vec<int, 8, 8> &IntStage) {
  comm::TPUT(Floats, Floats, Stage);
  comm::TPUT(Floats, Floats, Stage, Stage);
  comm::TPUT(Ints, Floats, Stage); // expected-warning {{'remote' has element type S32}}
  comm::TPUT(Floats, Floats, IntStage); // expected-warning {{'tmp' has element type S32}}
  comm::TPUT(Other, Floats, Stage); // expected-warning {{[tilelint-pto-layout]}}
  comm::TNOTIFY(Ints, 1, 0);
  comm::TNOTIFY(Floats, 1, 0); // expected-warning {{allows S32}}
}
