"""The one loop, fed by the ear, the mouth, the keyboard, the phones and the clock."""
