from unittest.mock import Mock

from voicehost.phones.pacing import Pacer


def test_work_waits_for_each_pause_until_it_is_told_to_catch_up():
    after, done = Mock(), []
    pacer = Pacer(after)
    for n in range(4):
        pacer.add(lambda n=n: done.append(n))
        pacer.add(n + 0.5)
    seconds, ring = after.call_args.args
    assert (done, seconds) == ([0], 0.5)
    ring()
    assert (done, after.call_args.args[0]) == ([0, 1], 1.5)
    pacer.catch_up()
    assert done == [0, 1, 2, 3] and after.return_value.cancel.called
