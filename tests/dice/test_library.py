import pytest

from crossways import roll


@pytest.mark.parametrize("dice", [17, "17", [17]])
def test_one_real_face_may_be_a_number_text_or_a_list(dice):
    assert roll("d20+1", dice=dice).total == 18
