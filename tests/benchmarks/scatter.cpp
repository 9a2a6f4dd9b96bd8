#include <anagura/anagura.hpp>

#include "peers.hpp"

namespace bench {
namespace {

using anagura::RoadCarver;
using anagura::RoomScatter;

void print_rows() {
    const auto classic = race(
        {generating({50, 50}, RoomScatter::classic(), RoadCarver::classic()), plain_classic(50)});
    report_speedup("`classic()`, 50x50", classic[0], "plain classic", classic[1], 2);

    for (const auto& [side, least] : {std::pair{50, 0.8}, {256, 1.0}, {1024, 2.0}, {4096, 2.0}}) {
        const auto times = race({generating({side, side}, RoomScatter{}, RoadCarver{}),
                                 plain_classic(side), libtcod_bsp(side)});
        const std::string job = label("Default", {side, side});
        report_speedup(job, times[0], "plain classic", times[1], least);
        report_speedup(job, times[0], "libtcod BSP", times[2], 2);
    }

    const Job small = generating({256, 256}, RoomScatter{}, RoadCarver{});
    const auto times = race({generating({4096, 4096}, RoomScatter{}, RoadCarver{}), small});
    report_cost("Default, 4096x4096", times[0], "as many cells at 256x256", times[1] * 256, 2);
}

const Table table("Scatter and roads", print_rows);

}  // namespace
}  // namespace bench
