@rem Serves the phones on this network too.
@"%~dp0mekong.exe" --host 0.0.0.0
