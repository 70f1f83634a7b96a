// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The warp tile, and how warps cover a block's tile.

#include "cktile/rules/Geometry.h"
#include "cktile/rules/Judge.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include <set>

using namespace llvm;

namespace tilelint::cktile {

static void checkSizes(Checker &C) {
  // The product of any six then fits in 64 bits, once warps are bounded too.
  constexpr Int Largest = 8192;
  for (Field F : C.Set.given()) {
    if (infoOf(F).Holds != Kind::Number)
      continue;
    C.restart();
    bool IsTile =
        nameOf(F).starts_with("b") ||
        is_contained({TileM, TileN, TileK, OutTileM, OutTileN, GroupN, GroupK},
                     F);
    Int Most = IsTile ? Largest : 256;
    C.require(C[F] > 0 && C[F] <= Most, F, DoesNotCompile,
              "{0}, but it must be between 1 and {1}", Named{F}, Most);
  }
}

static SmallVector<Field, 2> warpTilesOf(const Checker &C) {
  if (Attentions.contains(C.Set.family()))
    return {WarpTileM0, WarpTileM1};
  if (C.Set[OutWarpTileK] == C.Set[WarpTileK])
    return {WarpTileM};
  return {WarpTileM, OutWarpTileM};
}

static bool isDeclared(const Release &CK, const WarpGemm &Wanted) {
  return CK.WarpGemms.empty() || any_of(CK.WarpGemms, [&](const WarpGemm &G) {
           return G.covers(Wanted);
         });
}

bool hasInstruction(const ck::TargetInfo &GPU, const WarpGemm &Wanted) {
  using ck::Capability;
  auto Type = static_cast<DataType>(Wanted.A);
  bool IsByte = ck::bytesOf(Type) == 1,
       IsWmmaTile = Wanted.M == 16 && Wanted.N == 16 && Wanted.K == 16;
  if (GPU.has(Capability::Wmma))
    return IsWmmaTile && GPU.K.of(Type) >= 8;
  if (!GPU.has(Capability::Mfma) || (IsByte && IsWmmaTile))
    return false;
  // These two tiles are the scaled instructions.
  if (Wanted.M * Wanted.K == 2048 && Wanted.M == Wanted.N)
    return IsByte && GPU.has(Capability::Microscaling);
  // Before gfx942, only the larger tile of 8-bit types is emulated.
  return !IsByte || Wanted.M == 32 || GPU.K.I8 >= 8;
}

/// Those that differ from \p Wanted in size alone, and that the GPU has.
static std::string otherTiles(const Checker &C, WarpGemm Wanted) {
  std::set<std::string> Tiles;
  bool Swizzles = Wanted.SwizzleA;
  for (const WarpGemm &Each : C.CK.WarpGemms) {
    std::tie(Wanted.M, Wanted.N, Wanted.K) = std::tie(Each.M, Each.N, Each.K);
    Wanted.SwizzleA = Swizzles && Each.M == 32;
    if (Each.M > 0 && Each.covers(Wanted) && hasInstruction(C.GPU, Wanted))
      Tiles.insert(formatv("{0}x{1}x{2}", Each.M, Each.N, Each.K));
  }
  return Tiles.empty() ? "none" : join(Tiles, ", ");
}

static void requireTile(Checker &C, bool Holds, Field Tile, Effect Happens,
                        const WarpGemm &Wanted, StringRef Lacker) {
  if (Holds)
    return;
  std::string Types = display(AType, Wanted.A);
  if (Wanted.B != Wanted.A)
    Types += " times " + display(AType, Wanted.B);
  if (Wanted.Acc !=
      Int(Wanted.A == Int(DataType::I8) ? DataType::I32 : DataType::F32))
    Types += " into " + display(AType, Wanted.Acc);
  if (Wanted.TransposeC == 1 && Gemms.contains(C.Set.family()))
    Types += " with TransposeC";
  if (Wanted.Sparse)
    Types += " with sparsity";
  std::string Others = C.wantsWords() ? otherTiles(C, Wanted) : "";
  C.require(false,
            Others == "none" ? (Tile == WarpTileM ? BType : Tile) : Tile + 2,
            Happens, "{0} has no warp tile {1} for {2}; on {3} there is {4}",
            Lacker, Shape{Tile}, Types, C.GPU.Name, Others);
}

static void checkWarpTile(Checker &C) {
  for (Field Tile : warpTilesOf(C)) {
    C.restart();
    WarpGemm Wanted = warpGemmOf(C, Tile);
    // Attention names its own warp GEMM for fp8.
    if (C.has(Trait::QxKsVs) && Wanted.A == Int(DataType::F8) &&
        C.GPU.WaveSize == 64) {
      C.require(Wanted.M == 32 && Wanted.N == 32 && Wanted.K == 32, Tile,
                DoesNotCompile,
                "the warp tile is {0}, but attention on fp8_t needs 32x32x32",
                Shape{Tile});
      continue;
    }
    if (Attentions.contains(C.Set.family()) && !C.has(Trait::QxKsVs))
      Wanted.TransposeC = WarpGemm::Any;
    Wanted.SwizzleA =
        C.has(Trait::QxKsVs) && Tile == WarpTileM0 && Wanted.M == 32;
    requireTile(C, isDeclared(C.CK, Wanted), Tile, DoesNotCompile, Wanted,
                "CK Tile");
  }
}

static void checkInstruction(Checker &C) {
  for (Field Tile : warpTilesOf(C)) {
    C.restart();
    WarpGemm Wanted = warpGemmOf(C, Tile);
    requireTile(C, Tile == OutWarpTileM || hasInstruction(C.GPU, Wanted), Tile,
                NoKernel, Wanted, C.GPU.Name);
  }
}

static void checkDirectLoad(Checker &C) {
  C.require(!C.has(Trait::Async) || C.GPU.has(ck::Capability::Mfma), Pipeline,
            DoesNotCompile, "{0} loads straight into LDS, which {1} cannot do",
            C.Set.pipeline().Name, C.GPU.Name);
}

static void checkTransposedLoad(Checker &C) {
  if (!C.has(Trait::Universal) || C.Set.has(GroupK))
    return;
  for (const Operand &X : {OperandA, OperandB}) {
    C.restart();
    if (!loadsTransposed(C, X))
      continue;
    WarpGemm Wanted = warpGemmOf(C, WarpTileM);
    // One such load gives a lane 8 bytes.
    Int Bytes = Wanted.N * Wanted.K / C.GPU.WaveSize * bytesOf(C, ComputeType);
    Wanted.Accesses = Bytes / 8;
    C.require(is_contained({8, 16, 32}, Bytes) && isDeclared(C.CK, Wanted) &&
                  bytesOf(C, X.Type) <= 2,
              WarpTileK, DoesNotCompile,
              "{0} transposes {1} as it reads it from LDS, because {2}, and "
              "cannot do so for a warp tile of {3} with {4}",
              C.GPU.Name, X.Name, Named{X.Layout}, Shape{WarpTileM},
              Named{X.Type});
  }
}

static void checkBlockTile(Checker &C) {
  for (int Axis : {0, 1}) {
    C.restart();
    Int Step = C[WarpsM + Axis] * C[WarpTileM + Axis];
    C.require(divides(Step, C[TileM + Axis]), TileM + Axis, DoesNotCompile,
              "{0} is no multiple of {1} * {2} = {3}", Named{TileM + Axis},
              WarpsM + Axis, WarpTileM + Axis, Step);
  }
  C.restart();
  // Where K is contiguous, the copy asserts more than this.
  bool IsAsserted = C.Set[TileK] < C.Set[WarpTileK] ||
                    C.Set[ALayout] == RowMajor || C.Set[BLayout] == ColumnMajor;
  C.require(divides(C[WarpTileK], C[TileK]), TileK,
            IsAsserted ? DoesNotCompile : WrongResults,
            "{0} is no multiple of {1}", Named{TileK}, Named{WarpTileK});
}

static void checkThreads(Checker &C) {
  constexpr Int Most = 1024;
  C.require(threadsOf(C) <= Most,
            Attentions.contains(C.Set.family()) ? WarpsM0 : WarpsM,
            CannotLaunch,
            "{0} warps of {1} lanes are {2} threads, but a block has at most "
            "{3}",
            warpsOf(C), C.GPU.WaveSize, threadsOf(C), Most);
}

ArrayRef<TileRule> warpRules() {
  static const TileRule Rules[] = {
      {{.Name = "tilelint-cktile-size",
        .Summary = "sizes and counts are positive, and not absurdly large",
        .Consequence = "A size of 0 ends in a division by zero deep inside CK "
                       "Tile's templates.",
        .Upstream = "`TileGemmShape` and `TileFmhaShape`",
        .Illegal = "M_Warp=0",
        .Legal = "M_Warp=1"},
       FamilySet::all(),
       checkSizes},
      {{.Name = "tilelint-cktile-warp-tile",
        .Summary = "CK Tile has a warp GEMM of this size for these types",
        .Consequence = "Any other warp tile is an undefined template, with an "
                       "error that does not name the config.",
        .Details = "The list is read from the headers. Some tiles do not exist "
                   "with `TransposeC`, which attention always uses.",
        .Upstream = "`WarpGemmDispatcher`",
        .Options = "target=gfx942",
        .Illegal = "K_Warp_Tile=8",
        .Legal = "K_Warp_Tile=16"},
       FamilySet::all(),
       checkWarpTile},
      {{.Name = "tilelint-cktile-instruction",
        .Summary = "the GPU has the instruction of the warp tile",
        .Consequence = "Where it does not, CK Tile compiles a kernel without "
                       "any matrix instruction, whose sums stay 0.",
        .Details = "In a build for several GPUs, one of them must have it. The "
                   "fix is unsafe, as the code may also be built for others.",
        .Upstream = "the `#else` branches of `WarpGemmAttributeMfmaImpl`",
        .Options = "target=gfx1201",
        .Illegal = "K_Warp_Tile=32",
        .Legal = "K_Warp_Tile=16"},
       FamilySet::all(),
       checkInstruction},
      {{.Name = "tilelint-cktile-direct-load",
        .Summary = "an asynchronous pipeline is built for a GPU that can load "
                   "straight into LDS",
        .Consequence = "For gfx11 and gfx12, code generation fails.",
        .Upstream = "`async_load_tile`",
        .Options = "target=gfx1201",
        .Given = "K_Warp_Tile=16 DoubleSmemBuffer=true",
        .Illegal = "Pipeline=COMPUTE_ASYNC",
        .Legal = "Pipeline=COMPUTE_V4"},
       FamilySet::all(),
       checkDirectLoad},
      {{.Name = "tilelint-cktile-block-tile",
        .Summary = "the warps' tiles cover the block's tile exactly",
        .Consequence = "Along M and N the compile fails. Along K, if neither "
                       "operand is contiguous in K, the rest of each tile is "
                       "left out of the sums.",
        .Upstream = "`BlockUniversalGemmAsBsCr`",
        .Options = "target=gfx942",
        .Illegal = "M_Tile=112",
        .Legal = "M_Tile=96"},
       Gemms,
       checkBlockTile},
      {{.Name = "tilelint-cktile-transposed-load",
        .Summary = "gfx950's transposing loads can fill the warp tile",
        .Consequence = "On gfx950, a column-major A or a row-major B is "
                       "transposed as it is read from LDS. Only some warp "
                       "tiles compile with that.",
        .Upstream = "`UniversalGemmPipelineAgBgCrPolicy::GetBlockGemm`",
        .Options = "target=gfx950",
        .Given = "ADataType=fp8_t BDataType=fp8_t BLayout=RowMajor",
        .Illegal = "K_Warp_Tile=64",
        .Legal = "K_Warp_Tile=32"},
       Gemms,
       checkTransposedLoad},
      {{.Name = "tilelint-cktile-threads",
        .Summary = "a block has at most 1,024 threads",
        .Consequence = "Nothing asserts this. The kernel compiles, and every "
                       "launch fails.",
        .Upstream = "`UniversalGemmPipelineProblem::kBlockSize`",
        .Options = "target=gfx942",
        .Given = "K_Tile=128 N_Warp=4",
        .Illegal = "M_Warp=8",
        .Legal = "M_Warp=4"},
       FamilySet::all(),
       checkThreads}};
  return Rules;
}

} // namespace tilelint::cktile
