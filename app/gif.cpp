#include "gif.hpp"

#include <cgif.h>

#include <memory>
#include <new>

#include "draw/bitmap.hpp"
#include "draw/pictures.hpp"
#include "puzzle/board.hpp"

namespace hanoi::app {
namespace {

constexpr int most_moves = 255;
constexpr int frames_a_move = 12;

int append(void* bytes, const std::uint8_t* data, std::size_t size) noexcept try {
    static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), size);
    return 0;
} catch (const std::bad_alloc&) {
    return -1;
}

}  // namespace

// Writing to memory, cgif can fail only for the lack of it.
std::string moves_gif(const Solution& solution) {
    const Position start = solution.position_after(0);
    const Stage stage = Stage::for_picture(start.discs(), start.pegs());
    int moves_left = moves_to_draw(solution, most_moves);
    const Bitmap first(stage.scene(start));

    std::vector<std::uint8_t> palette;
    for (const Colour colour : Bitmap::colours()) {
        for (const int shift : {16, 8, 0}) palette.push_back(colour >> shift & 255);
    }
    std::string bytes;
    CGIF_Config config{};
    config.pGlobalPalette = palette.data();
    config.numGlobalPaletteEntries = Bitmap::colours().size();
    config.attrFlags = CGIF_ATTR_IS_ANIMATED;
    config.width = first.width;
    config.height = first.height;
    config.pWriteFn = append;
    config.pContext = &bytes;
    std::unique_ptr<CGIF, int (*)(CGIF*)> gif(cgif_newgif(&config), cgif_close);
    if (!gif) throw std::bad_alloc();

    const auto show = [&](Bitmap bitmap, int delay) {
        CGIF_FrameConfig frame{};
        frame.pImageData = bitmap.pixels.data();
        frame.genFlags = CGIF_FRAME_GEN_USE_DIFF_WINDOW | CGIF_FRAME_GEN_USE_TRANSPARENCY;
        frame.delay = delay;
        if (cgif_addframe(gif.get(), &frame) != CGIF_OK) throw std::bad_alloc();
    };
    show(first, Pace::pause);
    Board board(start, Rules::classic(start.pegs()));
    for (const Move move : solution) {
        constexpr int delay = Pace::flight / frames_a_move;
        for (int frame = 1; frame < frames_a_move; ++frame) {
            const Flight flight{move.from, move.to, static_cast<double>(frame) / frames_a_move};
            show(Bitmap(stage.scene(board.position(), flight)), delay);
        }
        board.move(move.from, move.to);
        show(Bitmap(stage.scene(board.position())),
             --moves_left > 0 ? delay + Pace::rest : Pace::pause);
    }
    if (cgif_close(gif.release()) != CGIF_OK) throw std::bad_alloc();
    return bytes;
}

}  // namespace hanoi::app
