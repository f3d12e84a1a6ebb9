"""Coverage and mutation score per rule: would the cases notice if this rule broke?"""
