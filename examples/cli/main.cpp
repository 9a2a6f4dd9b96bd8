// The anagura tool: makes floors from flags or from a table, and exports them.

#include <algorithm>
#include <cstdio>
#include <exception>
#include <new>

#include "check.hpp"
#include "output.hpp"
#include "write_maps.hpp"

namespace {

void run(const tool::Options& options) {
    if (options.answer) return tool::write_whole(std::nullopt, *options.answer);
    if (options.check) return tool::check_table(options);
    tool::Batch batch(options);
    tool::write_maps(batch, options);
    if (!batch.chosen_seed().empty())
        std::fprintf(stderr, "seed %s\n", batch.chosen_seed().c_str());
}

int fail(std::string message) {
    // An argument or a file's name may hold a line break.
    const auto is_control = [](unsigned char byte) { return byte < ' '; };
    std::replace_if(message.begin(), message.end(), is_control, ' ');
    std::fprintf(stderr, "anagura: %s\n", message.c_str());
    return 1;
}

}  // namespace

int main(int argc, char** argv) try {
    tool::handle_signals();
    run(tool::read_options(argc, argv));
    return 0;
} catch (const tool::ClosedPipe&) {
    return 1;
} catch (const std::bad_alloc&) {
    return fail("out of memory; try a smaller --size");
} catch (const std::exception& error) {
    return fail(error.what());
}
