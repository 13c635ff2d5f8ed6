status = input("Status (SC, PR or F): ")
owned = int(input("Homes owned: "))
price = int(input("Price: "))

print("BSD:", 0)
print("ABSD:", 0)
