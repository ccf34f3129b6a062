from argparse import ArgumentParser

from bot.arena import add_arguments, run

if __name__ == "__main__":
    parser = ArgumentParser(prog="python -m bot.arena")
    add_arguments(parser)
    raise SystemExit(run(parser.parse_args()))
