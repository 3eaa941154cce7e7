import signal

import pytest


def test_ctrl_c_during_a_frame_is_not_lost(power_on):
    class Interrupting(list):
        def __getitem__(self, port):
            signal.raise_signal(signal.SIGINT)
            return 0

    nes = power_on().nes
    nes.pads = Interrupting(nes.pads)
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            nes.run()
    finally:
        signal.signal(signal.SIGINT, before)
